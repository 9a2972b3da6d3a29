package hakoiri.answers.moves;

import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Task;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A piece that goes from a cell to a cell, by its shortest path. On tiles, the cells may be the gap's. */
record CellClaim(int line, BlocksPuzzle puzzle, Subject subject, Cell from, Cell to) implements Claim {
    @Override
    public List<Way> waysFrom(Position board) {
        if (puzzle.isTiles()
                && puzzle.box().contains(from)
                && puzzle.pieceAt(board, from) == BlocksPuzzle.NO_PIECE
                && !from.equals(to)) {
            return new CellClaim(line, puzzle, subject, to, from).waysFrom(board);
        }
        List<Way> ways = new ArrayList<>();
        for (int piece : subject.at(from).on(puzzle, board)) {
            Cell target = puzzle.anchorOf(board, piece).plus(to.minus(from));
            Way.find(puzzle, board, piece, next -> puzzle.anchorOf(next, piece).equals(target), false)
                    .or(() -> piece == puzzle.maiden()
                            ? Way.find(
                                    puzzle,
                                    board,
                                    piece,
                                    next -> leadsOut(next, puzzle.anchorOf(next, piece), target),
                                    true)
                            : Optional.empty())
                    .ifPresent(ways::add);
        }
        // The board does not follow a maiden who is partly outside.
        boolean goesOn = ways.isEmpty()
                && subject.pieces().contains(puzzle.maiden())
                && puzzle.cellsOf(board, puzzle.maiden()).stream().anyMatch(cell -> leadsOut(board, cell, from))
                && leadsOut(board, from, to);
        return goesOn ? List.of(Way.staying(board, true)) : ways;
    }

    /** Whether a cell lies straight beyond another, in a direction in which the maiden could walk out. */
    private boolean leadsOut(Position board, Cell here, Cell beyond) {
        Cell offset = beyond.minus(here);
        int distance = Math.abs(offset.row()) + Math.abs(offset.column());
        return distance > 0
                && Stream.of(Direction.values())
                        .anyMatch(way -> offset.along(way) == distance && Task.isWayOut(puzzle, board, way));
    }

    @Override
    public Phrase whyIllegal(Position board) {
        return subject.at(from).on(puzzle, board).stream()
                .findFirst()
                .map(piece ->
                        Phrase.of("answer.noWayTo", puzzle.wording().describe(piece), to.row() + 1, to.column() + 1))
                .orElseGet(subject.at(from)::whyAbsent);
    }
}

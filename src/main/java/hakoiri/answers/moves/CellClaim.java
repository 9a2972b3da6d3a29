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

/**
 * A piece that goes from a cell to a cell. On tiles, the cells may be the gap's.
 *
 * @param from is missing where a maze's one piece goes on from wherever it is
 */
record CellClaim(int line, Task task, BlocksPuzzle puzzle, Mover mover, Optional<Cell> from, Cell to) implements Claim {
    @Override
    public List<Way> waysFrom(Position board) {
        Cell start = startOn(board);
        if (puzzle.isTiles()
                && puzzle.box().contains(start)
                && puzzle.pieceAt(board, start) == BlocksPuzzle.NO_PIECE
                && !start.equals(to)) {
            return new CellClaim(line, task, puzzle, mover, Optional.of(to), start).waysFrom(board);
        }
        List<Way> ways = new ArrayList<>();
        for (int piece : mover.at(start).on(puzzle, board)) {
            Cell target = puzzle.anchorOf(board, piece).plus(to.minus(start));
            Way.to(task, board, piece, next -> puzzle.anchorOf(next, piece).equals(target))
                    .or(() -> Way.out(
                            task, board, piece, (next, way) -> liesBeyond(puzzle.anchorOf(next, piece), target, way)))
                    .ifPresent(ways::add);
        }
        // The board does not follow a maiden who is partly outside.
        boolean goesOn = ways.isEmpty()
                && mover.pieces().contains(puzzle.maiden())
                && Stream.of(Direction.values())
                        .filter(way -> Task.isWayOut(puzzle, board, way) && liesBeyond(start, to, way))
                        .anyMatch(way -> puzzle.cellsOf(board, puzzle.maiden()).stream()
                                .anyMatch(cell -> liesBeyond(cell, start, way)));
        return goesOn ? List.of(Way.staying(board, true)) : ways;
    }

    private Cell startOn(Position board) {
        return from.orElseGet(() -> puzzle.anchorOf(board, 0));
    }

    /** Whether a cell lies straight beyond another in this direction. */
    private static boolean liesBeyond(Cell here, Cell beyond, Direction way) {
        Cell offset = beyond.minus(here);
        int distance = Math.abs(offset.row()) + Math.abs(offset.column());
        return distance > 0 && offset.along(way) == distance;
    }

    @Override
    public Phrase whyIllegal(Position board) {
        Mover there = mover.at(startOn(board));
        return there.on(puzzle, board).stream()
                .findFirst()
                .map(piece -> Phrase.of(
                        "answer.noWayTo." + task.reach().id(),
                        puzzle.wording().describe(piece),
                        to.row() + 1,
                        to.column() + 1))
                .orElseGet(there::whyAbsent);
    }
}

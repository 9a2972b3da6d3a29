package hakoiri.answers.moves;

import hakoiri.answers.judge.Renumbering;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The piece that a move names.
 *
 * @param name as it was written
 * @param pieces those that it may mean
 * @param rank its place among {@linkplain Renumbering renumbered} bricks, if it may mean that one too, or else -1
 * @param cell one that the piece must cover
 * @param isOneOfLikePieces whether it leaves out some pieces of the same name in the level
 */
record Mover(String name, List<Integer> pieces, int rank, Optional<Cell> cell, boolean isOneOfLikePieces) {
    Mover at(Cell covered) {
        return new Mover(name, pieces, rank, Optional.of(covered), isOneOfLikePieces);
    }

    List<Integer> on(Puzzle puzzle, Position board) {
        if (rank < 0 && cell.isEmpty()) {
            return pieces;
        }
        Stream<Integer> renumbered = rank < 0
                ? Stream.empty()
                : Stream.of(Renumbering.inOrder(puzzle, board).get(rank));
        return Stream.concat(pieces.stream(), renumbered)
                .distinct()
                .filter(piece -> isAtCell(puzzle, board, piece))
                .toList();
    }

    /** The corner of a piece's bounding box stands for the piece too, although it need not cover that. */
    private boolean isAtCell(Puzzle puzzle, Position board, int piece) {
        if (cell.isEmpty() || !(puzzle instanceof BlocksPuzzle blocks)) {
            return true;
        }
        List<Cell> covered = blocks.cellsOf(board, piece);
        int left = covered.stream().mapToInt(Cell::column).min().orElseThrow();
        return covered.contains(cell.get())
                || (!name.isEmpty() && cell.get().equals(new Cell(covered.get(0).row(), left)));
    }

    Phrase whyAbsent() {
        Cell place = cell.orElseThrow();
        return Phrase.of(
                name.isEmpty() ? "answer.nothingThere" : "answer.notThere", name, place.row() + 1, place.column() + 1);
    }
}

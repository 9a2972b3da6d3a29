package hakoiri.audit;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Position;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Counts the different pieces between the maiden and the nearest place at which she wins. */
final class PiecesInTheWay {
    private final BlocksPuzzle puzzle;
    private final List<Cell> places;

    PiecesInTheWay(BlocksPuzzle puzzle) {
        this.puzzle = puzzle;
        places = puzzle.maiden() == BlocksPuzzle.NO_PIECE
                ? List.of()
                : puzzle.hasGoal()
                        ? Stream.ofNullable(puzzle.pieces().get(puzzle.maiden()).goal())
                                .toList()
                        : puzzle.box().anchorsAtDoors(puzzle.pieces().get(puzzle.maiden()));
    }

    int count(Position board) {
        if (places.isEmpty()) {
            return 0;
        }
        Cell from = puzzle.anchorOf(board, puzzle.maiden());
        Cell to = Collections.min(
                places,
                Comparator.comparingInt(
                        place -> Math.abs(place.row() - from.row()) + Math.abs(place.column() - from.column())));
        BitSet pieces = new BitSet();
        for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
            for (int column = Math.min(from.column(), to.column());
                    column <= Math.max(from.column(), to.column());
                    column++) {
                puzzle.pieces().get(puzzle.maiden()).shape().at(new Cell(row, column)).stream()
                        .mapToInt(cell -> puzzle.pieceAt(board, cell))
                        .filter(piece -> piece != BlocksPuzzle.NO_PIECE && piece != puzzle.maiden())
                        .forEach(pieces::set);
            }
        }
        return pieces.cardinality();
    }
}

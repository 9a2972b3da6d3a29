package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The cars of a traffic grid, in either of its formats. Each is a straight bar with a letter of its own. */
record Cars(Grid grid, Set<String> walls, List<Piece> pieces, Piece red) {
    static Cars of(Grid grid, Set<String> empty, Set<String> walls, String redName) throws InputError {
        grid.requireSymbols("[\\p{L}.]", "foreign.traffic.stray");
        Set<String> others = new HashSet<>(empty);
        others.addAll(walls);
        List<Piece> pieces = grid.uniquePieces(others, redName, true);
        for (Piece piece : pieces) {
            if (!piece.shape().isBar()) {
                throw grid.placeOf(piece).error("foreign.traffic.notBar", piece.name());
            }
        }
        Piece red = pieces.stream()
                .filter(Piece::isMaiden)
                .findFirst()
                .orElseThrow(() -> grid.start().error("foreign.traffic.noRed", redName));
        return new Cars(grid, walls, pieces, red);
    }

    /** Whether the red car would reach this cell by driving along its lane. */
    boolean isInRedLane(Cell cell) {
        return red.shape().isFlat()
                ? cell.row() == red.start().row()
                : cell.column() == red.start().column();
    }

    /** The level with a door at this cell of the outer wall. */
    Entry.Reading withDoor(BoardText text, Cell door, List<Phrase> notes) throws InputError {
        Box closed = Box.empty(grid.height(), grid.width());
        Box box = new Box(closed.rows(), closed.columns(), cell -> {
            boolean isWall = walls.stream().anyMatch(wall -> grid.holds(cell, wall));
            return cell.equals(door) ? Terrain.DOOR : isWall ? Terrain.WALL : closed.at(cell);
        });
        Phrase cars = Phrase.of("foreign.traffic.cars", red.name());
        return text.reading(
                new BlocksPuzzle(box, pieces),
                Metric.MOVES,
                Stream.concat(Stream.of(cars), notes.stream()).toList());
    }
}

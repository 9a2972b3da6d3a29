package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;

/**
 * Drexel's sliding bricks. The exit lies in the wall and only the master may enter it, so it becomes a gate, and the
 * place where the master covers it becomes the goal.
 */
final class BricksFormat implements Format {
    private static final String EXIT = "-1";
    private static final String EMPTY = "0";
    private static final String WALL = "1";
    private static final String MASTER = "2";

    @Override
    public Phrase name() {
        return Phrase.of("foreign.bricks");
    }

    @Override
    public Fit fit(BoardText text) {
        Grid grid = gridOf(text);
        if (grid.height() < 3 || grid.width() < 3 || grid.count("S") > 0) {
            return Fit.NONE;
        }
        boolean isWalled = grid.rows().stream()
                        .filter(row -> row.get(0).is(WALL) || row.get(0).is(EXIT))
                        .count()
                >= grid.height() - 1;
        if (isWalled && grid.count(EXIT) > 0) {
            return Fit.OWN;
        }
        return !sizeOf(text).isEmpty() && (isWalled || grid.count(EXIT) > 0) ? Fit.NEAR : Fit.NONE;
    }

    /** The width and the height on the first line. An array does without them. */
    private static List<Integer> sizeOf(BoardText text) {
        List<List<GridCell>> rows = text.grid().numbers().rows();
        return rows.isEmpty() || rows.get(0).size() != 2 ? List.of() : CellParser.numbersIn(rows.get(0));
    }

    private static Grid gridOf(BoardText text) {
        return sizeOf(text).isEmpty()
                ? text.grid().numbers()
                : text.grid().numbers().without(Direction.UP);
    }

    @Override
    public Entry.Reading read(BoardText text) throws InputError {
        Grid written = gridOf(text);
        List<Integer> size = sizeOf(text).isEmpty() ? List.of(written.width(), written.height()) : sizeOf(text);
        written.requireSize(size.get(1), size.get(0), name());
        written.requireSymbols("-1|[0-9]{1,9}", "foreign.bricks.stray");
        if (written.count(EXIT) == 0 || written.count(MASTER) == 0) {
            throw written.start().error(written.count(EXIT) == 0 ? "foreign.bricks.noExit" : "foreign.bricks.noMaster");
        }
        Grid grid = withoutOuterWall(written);
        Box closed = Box.empty(grid.height(), grid.width());
        Box box = new Box(
                grid.height(),
                grid.width(),
                cell -> grid.holds(cell, EXIT)
                        ? Terrain.GATE
                        : grid.holds(cell, WALL) ? Terrain.WALL : closed.at(cell));
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : grid.uniquePieces(Set.of(EXIT, EMPTY, WALL), MASTER, false)) {
            pieces.add(piece.isMaiden() ? piece.withGoal(goalOf(piece, box, grid)) : piece);
        }
        return text.reading(new BlocksPuzzle(box, pieces), Metric.STEPS, List.of(Phrase.of("foreign.bricks.goal")));
    }

    /** The smallest rectangle that holds everything but wall. */
    private static Grid withoutOuterWall(Grid grid) {
        List<Cell> open = grid.positions().stream()
                .filter(cell -> !grid.holds(cell, WALL))
                .toList();
        IntSummaryStatistics columns = open.stream().mapToInt(Cell::column).summaryStatistics();
        return Grid.of(grid
                .rows()
                .subList(open.get(0).row(), open.get(open.size() - 1).row() + 1)
                .stream()
                .map(row -> row.subList(columns.getMin(), columns.getMax() + 1))
                .toList());
    }

    /** The one place where the master covers the whole exit. */
    private static Cell goalOf(Piece master, Box box, Grid grid) throws InputError {
        List<Cell> exit =
                grid.positions().stream().filter(cell -> grid.holds(cell, EXIT)).toList();
        List<Cell> anchors = master.shape().cells().stream()
                .map(exit.get(0)::minus)
                .filter(anchor -> box.admits(master, anchor)
                        && exit.stream().allMatch(cell -> master.shape().covers(cell.minus(anchor))))
                .toList();
        if (anchors.size() != 1) {
            throw grid.at(exit.get(0))
                    .place()
                    .error(anchors.isEmpty() ? "foreign.bricks.noCover" : "foreign.bricks.manyCovers");
        }
        return anchors.get(0);
    }
}

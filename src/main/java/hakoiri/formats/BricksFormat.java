package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Drexel's sliding bricks. The exit lies in the wall and only the master may enter it, so it becomes a gate, and the
 * place where the master covers it becomes the goal.
 */
final class BricksFormat implements ForeignFormat {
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
        CellRows grid = gridOf(text);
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
        List<List<GridCell>> rows = text.cells().rows();
        return rows.isEmpty() || rows.get(0).size() != 2 ? List.of() : CellRows.numbersIn(rows.get(0));
    }

    private static CellRows gridOf(BoardText text) {
        return sizeOf(text).isEmpty() ? text.cells() : text.cells().withoutFirstRow();
    }

    @Override
    public Imported read(BoardText text) throws InputError {
        CellRows written = gridOf(text);
        List<Integer> size = sizeOf(text).isEmpty() ? List.of(written.width(), written.height()) : sizeOf(text);
        written.requireSize(size.get(1), size.get(0), name());
        for (GridCell cell : written.all()) {
            if (!cell.is(EXIT) && CellRows.numberIn(cell).isEmpty()) {
                throw cell.place().error("foreign.bricks.stray", InputError.quote(cell.symbol()));
            }
        }
        if (written.count(EXIT) == 0 || written.count(MASTER) == 0) {
            throw written.start().error(written.count(EXIT) == 0 ? "foreign.bricks.noExit" : "foreign.bricks.noMaster");
        }
        Spelling.Frame wall = outerWallOf(written);
        CellRows grid = inside(wall, written);
        Box closed = Box.empty(grid.height(), grid.width());
        Box box = new Box(
                grid.height(),
                grid.width(),
                cell -> grid.holds(cell, EXIT)
                        ? Terrain.GATE
                        : grid.holds(cell, WALL) ? Terrain.WALL : closed.at(cell));
        List<Block> blocks = grid.blocks(symbol -> !Set.of(EXIT, EMPTY, WALL).contains(symbol), symbol -> false);
        Block.requireUniqueSymbols(blocks);
        List<Piece> pieces = new ArrayList<>();
        for (Block block : blocks) {
            Piece piece = new Piece(
                    block.symbol(),
                    block.shape(),
                    block.anchor(),
                    block.symbol().equals(MASTER),
                    null);
            pieces.add(piece.isMaiden() ? piece.withGoal(goalOf(piece, box, grid)) : piece);
        }
        BlocksPuzzle puzzle = new BlocksPuzzle(box, pieces);
        Spelling spelling =
                Spelling.renamed(puzzle, Map.of(), Set.of(EXIT, EMPTY, WALL)).withFrame(wall);
        return new Imported(puzzle, Metric.STEPS, List.of(Phrase.of("foreign.bricks.goal")), spelling);
    }

    /** What lies round the smallest rectangle that holds everything but wall. */
    private static Spelling.Frame outerWallOf(CellRows grid) {
        List<Cell> open = grid.positions().stream()
                .filter(cell -> !grid.holds(cell, WALL))
                .toList();
        IntSummaryStatistics rows = open.stream().mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics columns = open.stream().mapToInt(Cell::column).summaryStatistics();
        return new Spelling.Frame(
                rows.getMin(),
                grid.height() - 1 - rows.getMax(),
                columns.getMin(),
                grid.width() - 1 - columns.getMax());
    }

    private static CellRows inside(Spelling.Frame wall, CellRows grid) {
        return new CellRows(grid.rows().subList(wall.top(), grid.height() - wall.bottom()).stream()
                .map(row -> row.subList(wall.left(), row.size() - wall.right()))
                .toList());
    }

    /** The one place where the master covers the whole exit. */
    private static Cell goalOf(Piece master, Box box, CellRows grid) throws InputError {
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

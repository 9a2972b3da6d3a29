package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.blocks.tiles.TileGoal;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The 8-puzzle and its larger kin: a rectangle of the numbers from 0, each once, perhaps under its size. */
final class TilesFormat implements ForeignFormat {
    /** The tiles, and the size that they should have. */
    private record Layout(CellRows grid, int height, int width, boolean isStated) {}

    @Override
    public Phrase name() {
        return Phrase.of("foreign.tiles");
    }

    @Override
    public Fit fit(BoardText text) {
        if (text.cells().height() == 0) {
            return Fit.NONE;
        }
        Layout layout = layoutOf(text);
        CellRows grid = layout.grid();
        List<GridCell> cells = grid.all();
        long others =
                cells.stream().filter(cell -> CellRows.numberIn(cell).isEmpty()).count();
        // A number alone on a line is the count of a lock's forbidden numbers.
        if (grid.height() < 2
                || others > 1
                || Stream.of("S", "s", "#", "-1").anyMatch(symbol -> grid.count(symbol) > 0)
                || grid.rows().stream().anyMatch(row -> row.size() < 2)) {
            return Fit.NONE;
        }
        if (others == 0 && grid.hasSize(layout.height(), layout.width()) && grid.countSymbols() == cells.size()) {
            return Fit.OWN;
        }
        boolean isNear = layout.isStated()
                ? grid.width() == layout.width() || grid.hasSize(grid.height(), grid.height())
                : grid.countSymbols() * 4 >= cells.size() * 3;
        return isNear && grid.countSymbols() * 2 > cells.size() ? Fit.NEAR : Fit.NONE;
    }

    /** The rows and the columns of a text, if it is a grid of tiles with no fault. */
    static Optional<List<Integer>> sizeOf(BoardText text) {
        return text.match()
                .filter(match -> match.format() instanceof TilesFormat && match.isReadable())
                .map(match -> layoutOf(match.text()))
                .map(layout -> List.of(layout.height(), layout.width()));
    }

    private static Layout layoutOf(BoardText text) {
        CellRows all = text.cells();
        if (all.height() == 1) {
            int side = (int) Math.round(Math.sqrt(all.width()));
            return new Layout(side > 2 ? all.folded(side) : all, side, side, false);
        }
        List<Integer> size = CellRows.numbersIn(all.rows().get(0));
        CellRows below = all.withoutFirstRow();
        if (size.size() == 1) {
            return new Layout(below, size.get(0), size.get(0), true);
        }
        if (size.size() == 2 && below.width() > 2 && below.hasSize(size.get(0), size.get(1))) {
            return new Layout(below, size.get(0), size.get(1), false);
        }
        return new Layout(all, all.height(), all.width(), false);
    }

    @Override
    public Imported read(BoardText text) throws InputError {
        Layout layout = layoutOf(text);
        CellRows grid = layout.grid();
        grid.requireSize(layout.height(), layout.width(), name());
        int count = layout.height() * layout.width();
        Set<Integer> seen = new HashSet<>();
        List<Piece> pieces = new ArrayList<>();
        for (Cell cell : grid.positions()) {
            GridCell written = grid.at(cell);
            int tile = CellRows.numberIn(written).orElse(count);
            if (tile >= count) {
                throw written.place()
                        .error("foreign.tiles.range", InputError.quote(written.symbol()), Integer.toString(count - 1));
            }
            if (!seen.add(tile)) {
                throw written.place().error("foreign.tiles.twice", written.symbol(), firstMissing(grid));
            }
            if (tile > 0) {
                Cell home = new Cell((tile - 1) / layout.width(), (tile - 1) % layout.width());
                pieces.add(new Piece(written.symbol(), new Shape(List.of(cell)), cell, false, home));
            }
        }
        return new Imported(
                new BlocksPuzzle(Box.empty(layout.height(), layout.width()), pieces),
                Metric.STEPS,
                List.of(new SuppliedGoal(TileGoal.GAP_LAST, true).note()));
    }

    private static String firstMissing(CellRows grid) {
        int tile = 0;
        while (grid.count(Integer.toString(tile)) > 0) {
            tile++;
        }
        return Integer.toString(tile);
    }
}

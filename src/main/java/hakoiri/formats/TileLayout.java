package hakoiri.formats;

import hakoiri.blocks.Cell;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tiles of a text, and the size that they should have. They may stand under their side or their size, and on one
 * line, there perhaps after the number of an instance.
 *
 * @param grid the tiles, with 0 for the gap
 * @param gap how the gap was written
 * @param side the number above the tiles, if there is one
 */
record TileLayout(Grid grid, int height, int width, Arrangement form, Optional<GridCell> side, String gap) {
    enum Arrangement {
        ROWS,
        ARRAY,
        LINE,
        INSTANCE,
        INSTANCE_WITH_RESULTS
    }

    /** Korf's table has an estimate, a length and a count of nodes after the tiles, the last in groups of digits. */
    static final int MAX_RESULTS = 6;

    /** It is empty unless the text is rows of numbers, with a gap and one slip at most. */
    static Optional<TileLayout> of(GridText text) {
        Grid all = text.isOfBoardSize() ? text.numbers() : Grid.of(List.of());
        if (all.height() == 0
                || all.all().stream()
                                .filter(cell -> CellParser.numberIn(cell).isEmpty())
                                .count()
                        > 2) {
            return Optional.empty();
        }
        List<GridCell> first = all.rows().get(0);
        List<Integer> size = all.height() > 1 ? CellParser.numbersIn(first) : List.of();
        boolean hasSize = size.size() == 1
                || (size.size() == 2
                        && all.without(Direction.UP).width() > 2
                        && all.all().size() == 2 + (long) size.get(0) * size.get(1));
        Optional<TileLayout> written =
                hasSize ? of(all.without(Direction.UP), first, text.isArray()) : of(all, List.of(), text.isArray());
        if (written.filter(TileLayout::isExact).isPresent()) {
            return written;
        }
        Stream<Optional<TileLayout>> withBlank = BlankGap.cuts(text).map(cut -> of(cut, List.of(), text.isArray()));
        if (!size.isEmpty() && size.size() <= 2 && !text.isArray()) {
            withBlank = Stream.concat(BlankGap.cuts(text.below(1)).map(cut -> of(cut, first, false)), withBlank);
        }
        return withBlank
                .flatMap(Optional::stream)
                .filter(layout -> layout.isExact() && layout.gap.isEmpty() && !layout.isInstance())
                .findFirst()
                .or(() -> written);
    }

    /** The layout of these cells under a line with their side or their size, if there is one. */
    private static Optional<TileLayout> of(Grid grid, List<GridCell> sizeLine, boolean isArray) {
        // A number alone on a line is the count of a lock's forbidden numbers.
        if (grid.hasAny(Set.of("S", "s")) || grid.rows().stream().anyMatch(row -> row.size() < 2)) {
            return Optional.empty();
        }
        Arrangement form = grid.height() == 1 ? Arrangement.LINE : isArray ? Arrangement.ARRAY : Arrangement.ROWS;
        List<Integer> size = CellParser.numbersIn(sizeLine);
        if (size.isEmpty()) {
            return Optional.of(
                    form == Arrangement.LINE
                            ? ofLine(grid.all())
                            : of(grid, grid.height(), grid.width(), form, Optional.empty()));
        }
        int width = size.get(size.size() - 1);
        Optional<GridCell> side = Optional.of(sizeLine.get(0)).filter(cell -> size.size() == 1);
        return Optional.of(of(grid.folded(Math.max(1, width)), size.get(0), width, form, side));
    }

    /** Finds the gap and writes it as 0. It is a 0, or else a sign, a letter or a blank, or else the next number. */
    private static TileLayout of(Grid written, int height, int width, Arrangement form, Optional<GridCell> side) {
        List<GridCell> cells = written.all();
        Optional<GridCell> gap = Stream.of("0", "[^0-9]?", Integer.toString(cells.size()))
                .map(Pattern::compile)
                .flatMap(symbol -> cells.stream()
                        .filter(cell -> symbol.matcher(cell.symbol()).matches()))
                .findFirst();
        Grid grid = written.map(cell -> gap.filter(cell::equals).isPresent() ? cell.withSymbol("0") : cell);
        return new TileLayout(
                grid, height, width, form, side, gap.map(GridCell::symbol).orElse("0"));
    }

    /** A line that is no square has the height 1, unless the other grid of its board gives it a size. */
    private static TileLayout ofLine(List<GridCell> line) {
        int side = (int) Math.sqrt(line.size());
        int surplus = line.size() - side * side;
        if (surplus > 0 && side > 2 && line.get(0).symbol().matches("[0-9]+[.:)]?")) {
            List<GridCell> tiles = line.subList(1, side * side + 1);
            if (surplus == 1
                    || (side > 3
                            && surplus <= 1 + MAX_RESULTS
                            && folded(tiles, side, Arrangement.LINE).isPermutation())) {
                return folded(tiles, side, surplus == 1 ? Arrangement.INSTANCE : Arrangement.INSTANCE_WITH_RESULTS);
            }
        }
        return folded(line, surplus == 0 ? side : line.size(), Arrangement.LINE);
    }

    private static TileLayout folded(List<GridCell> line, int width, Arrangement form) {
        return of(Grid.of(List.of(line)).folded(width), line.size() / width, width, form, Optional.empty());
    }

    /** One line takes the size of the rows of the other grid. */
    TileLayout foldedLike(TileLayout other) {
        boolean takesSize = form == Arrangement.LINE
                && other.form != Arrangement.LINE
                && other.isExact()
                && grid.all().size() == other.height * other.width;
        return takesSize
                ? new TileLayout(
                        Grid.of(List.of(grid.all())).folded(other.width), other.height, other.width, form, side, gap)
                : this;
    }

    boolean isPlain() {
        return form == Arrangement.ROWS && side.isEmpty();
    }

    boolean isInstance() {
        return form == Arrangement.INSTANCE || form == Arrangement.INSTANCE_WITH_RESULTS;
    }

    List<Phrase> notes() {
        Phrase gapNote = gap.isEmpty() ? Phrase.of("foreign.tiles.blank") : Phrase.of("foreign.tiles.gap", gap);
        return isInstance()
                ? List.of(
                        Phrase.of(form == Arrangement.INSTANCE ? "foreign.tiles.instance" : "foreign.tiles.results"),
                        gapNote)
                : List.of(gapNote);
    }

    boolean isPermutation() {
        return countNumbersBelow(grid.all().size(), grid.all()) == grid.all().size();
    }

    private static long countNumbersBelow(int limit, List<GridCell> cells) {
        return cells.stream()
                .flatMapToInt(cell -> CellParser.numberIn(cell).stream())
                .filter(number -> number < limit)
                .distinct()
                .count();
    }

    boolean isExact() {
        return height > 1 && grid.hasSize(height, width) && isPermutation();
    }

    /** Whether it is tiles but for a slip. */
    boolean isNear() {
        int count = grid.all().size();
        if (side.isPresent()) {
            return width > 1
                    && (grid.width() == width || grid.hasSize(grid.height(), grid.height()))
                    && grid.countSymbols() * 2 > count
                    && (form != Arrangement.LINE || count > 4);
        }
        return countNumbersBelow(count + 2, grid.all()) * 4 >= count * 3L && (form != Arrangement.LINE || count > 5);
    }

    /** Where each tile stands, in reading order. The grid must have the size of the start. */
    Map<String, Cell> read(TileLayout start, Phrase format) throws InputError {
        if (side.isPresent() && grid.hasSize(grid.height(), grid.height()) && grid.height() != height) {
            throw side.get().place().error("foreign.tiles.side", side.get().symbol(), grid.height());
        }
        if (height == 1 && side.isEmpty()) {
            throw grid.start().error("foreign.tiles.line", width);
        }
        grid.requireSize(start.height, start.width, format);
        int count = start.height * start.width;
        Map<String, Cell> places = new LinkedHashMap<>();
        for (Cell cell : grid.positions()) {
            GridCell tile = grid.at(cell);
            if (CellParser.numberIn(tile).orElse(count) >= count) {
                throw tile.place()
                        .error("foreign.tiles.range", InputError.quote(tile.symbol()), Integer.toString(count - 1));
            }
            if (places.put(tile.symbol(), cell) != null) {
                String missing = IntStream.range(0, count)
                        .mapToObj(Integer::toString)
                        .filter(number -> grid.count(number) == 0)
                        .findFirst()
                        .orElseThrow();
                throw tile.place().error("foreign.tiles.twice", tile.symbol(), missing);
            }
        }
        places.remove("0");
        return places;
    }
}

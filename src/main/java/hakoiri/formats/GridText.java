package hakoiri.formats;

import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of one grid. They are cut into cells once, when a format first asks, so a file of many opens quickly. */
final class GridText {
    /** More than the largest box needs, even as an array. */
    static final int MAX_CHARACTERS = 50_000;

    private final List<SourceLine> lines;
    private final boolean isArray;
    private @Nullable Grid cut;
    private @Nullable Grid cells;
    private @Nullable Grid numbers;

    GridText(List<SourceLine> lines) {
        this.lines = lines;
        isArray = isOfBoardSize() && ArrayParser.isArray(lines);
    }

    List<SourceLine> lines() {
        return lines;
    }

    boolean isEmpty() {
        return lines.isEmpty();
    }

    boolean isArray() {
        return isArray;
    }

    boolean isOfBoardSize() {
        return !lines.isEmpty()
                && lines.stream().mapToInt(line -> line.text().length()).sum() <= MAX_CHARACTERS;
    }

    boolean surrounds(SourceLine line) {
        return !isEmpty()
                && lines.get(0).number() < line.number()
                && line.number() < lines.get(lines.size() - 1).number();
    }

    GridText below(int count) {
        return new GridText(lines.subList(count, lines.size()));
    }

    /** The lines without comments, blank lines, and what a spreadsheet puts round rows that each fill one cell. */
    GridText withoutComments() {
        if (lines.stream().anyMatch(line -> line.holdsAny("#") && line.isRowOfTiles())) {
            // A # that is the one missing cell of tiles is their gap.
            GridText tiles = without(line -> line.isRowOfTiles() ? line : line.withoutHashComment());
            boolean isExact = Stream.of(tiles, tiles.below(1))
                    .flatMap(withOrWithoutName -> TileLayout.of(withOrWithoutName).stream())
                    .anyMatch(layout -> layout.isExact() && layout.gap().equals("#"));
            if (isExact) {
                return tiles;
            }
        }
        return without(SourceLine::withoutHashComment);
    }

    private GridText without(UnaryOperator<SourceLine> comment) {
        List<SourceLine> bare = lines.stream().map(comment).toList();
        boolean isPadded = !isArray
                && bare.stream().noneMatch(line -> line.withText(line.bare()).holdsAny(",;\t"));
        return new GridText(bare.stream()
                .map(line -> isPadded && line.holdsAny(",;\t\"") && !ArrayParser.opensArray(line)
                        ? line.withText(line.text().replaceAll("[,;\\t\"]", " "))
                        : line)
                .filter(line -> !line.isBlank())
                .toList());
    }

    /** The cells as they were written. */
    Grid cut() throws InputError {
        if (cut == null) {
            cut = isArray ? ArrayParser.parse(lines) : CellParser.cut(lines);
        }
        return cut;
    }

    /** The cells without the blanks round them. Lines that cannot be cut have none, and fit no format. */
    Grid cells() {
        try {
            cells = cells != null ? cells : cut().withoutBlanks();
        } catch (InputError reportedForTypedBoard) {
            cells = Grid.of(List.of());
        }
        return cells;
    }

    /** The cells of a grid of numbers. It has no blank cells, so its rows need not agree on a separator. */
    Grid numbers() {
        if (numbers == null) {
            List<List<GridCell>> words = lines.stream()
                    .map(CellParser::words)
                    .filter(row -> !row.isEmpty())
                    .toList();
            numbers = isArray || words.stream().allMatch(row -> row.size() < 2) ? cells() : Grid.of(words);
        }
        return numbers;
    }
}

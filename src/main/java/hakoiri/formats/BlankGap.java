package hakoiri.formats;

import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts tiles whose gap is a blank into cells. Only the spacing of their lines shows where that cell is. */
final class BlankGap {
    private BlankGap() {}

    /** Each way to cut the lines that keeps a blank as a cell. At most one of them holds every tile once. */
    static Stream<Grid> cuts(GridText text) {
        List<SourceLine> lines = text.lines();
        if (text.isArray() || CellParser.separatorOf(lines) != 0) {
            try {
                return withAndWithoutMargins(text.cut());
            } catch (InputError reportedForTypedBoard) {
                return Stream.empty();
            }
        }
        Grid characters = new Grid(
                lines,
                lines.stream().map(line -> CellParser.characters(line, false)).toList());
        return Stream.concat(spaced(lines).stream(), withAndWithoutMargins(characters));
    }

    private static Stream<Grid> withAndWithoutMargins(Grid grid) {
        return Stream.of(grid.trimmed(Direction.LEFT).trimmed(Direction.RIGHT), grid)
                .map(each -> Grid.of(
                        IntStream.range(0, each.height()).mapToObj(each::row).toList()));
    }

    /** Between spaces, the gap is in the one row that is a number short. */
    private static Optional<Grid> spaced(List<SourceLine> lines) {
        List<List<GridCell>> rows =
                new ArrayList<>(lines.stream().map(CellParser::words).toList());
        int width = rows.size() == 1
                ? rows.get(0).size() + 1
                : rows.stream().mapToInt(List::size).max().orElse(0);
        List<List<GridCell>> full =
                rows.stream().filter(row -> row.size() == width).toList();
        List<GridCell> row = rows.stream()
                .filter(each -> each.size() == width - 1)
                .findFirst()
                .orElse(List.of());
        if (row.isEmpty() || full.size() != rows.size() - 1) {
            return Optional.empty();
        }
        return columnByAlignment(row, full, BlankGap::end)
                .or(() -> columnByAlignment(row, full, GridCell::index))
                .or(() -> columnBySpacing(row, full))
                .map(column -> {
                    List<GridCell> filled = new ArrayList<>(row);
                    filled.add(column, row.get(Math.min(column, row.size() - 1)).withSymbol(GridCell.BLANK));
                    rows.set(rows.indexOf(row), filled);
                    return Grid.of(rows);
                });
    }

    /** The column that is left over when this edge of each number stands in line with every full row. */
    private static Optional<Integer> columnByAlignment(
            List<GridCell> row, List<List<GridCell>> full, ToIntFunction<GridCell> edge) {
        return theOnly(IntStream.rangeClosed(0, row.size())
                .filter(gap -> full.stream()
                        .allMatch(other -> IntStream.range(0, row.size())
                                .allMatch(index -> edge.applyAsInt(row.get(index))
                                        == edge.applyAsInt(other.get(index < gap ? index : index + 1))))));
    }

    /** Where the columns do not line up, the gap is the one wider space, or else ends a row of a grid. */
    private static Optional<Integer> columnBySpacing(List<GridCell> row, List<List<GridCell>> full) {
        int margin = full.stream().mapToInt(other -> other.get(0).index()).min().orElse(0);
        int indent = row.get(0).index() - margin;
        int[] wider = IntStream.range(0, row.size())
                .filter(index -> index == 0 ? indent > 0 : row.get(index).index() - end(row.get(index - 1)) > 1)
                .toArray();
        if (wider.length == 0 && !full.isEmpty()) {
            return Optional.of(row.size());
        }
        // One space before a row may be a slip or the padding of a number.
        return theOnly(IntStream.of(wider)).filter(column -> indent != 1);
    }

    private static Optional<Integer> theOnly(IntStream columns) {
        int[] all = columns.toArray();
        return all.length == 1 ? Optional.of(all[0]) : Optional.empty();
    }

    /** Where a number ends as it was written, perhaps with a leading zero. */
    private static int end(GridCell cell) {
        String line = cell.place().excerpt();
        int space = line.indexOf(' ', cell.index());
        return space < 0 ? line.length() : space;
    }
}

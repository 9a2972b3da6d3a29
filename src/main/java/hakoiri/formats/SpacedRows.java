package hakoiri.formats;

import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Splits rows whose cells are separated by spaces. A space may also be an empty cell, so the cells of a short row are
 * placed by the columns that they line up with.
 */
final class SpacedRows {

    private static final Pattern FIELD = Pattern.compile("\\S+");
    private static final Pattern ROW = Pattern.compile(" *+(?:(?:[0-9]++|\\S)(?: ++|$))*+");

    private SpacedRows() {}

    static boolean applies(List<SourceLine> lines) {
        boolean hasSpaces = false;
        for (SourceLine line : lines) {
            String text = line.text().strip();
            boolean isLoneCell = text.length() == 1 && (line.indent() > 0 || text.equalsIgnoreCase(GridCell.DOOR));
            if (!ROW.matcher(text).matches() || !(text.contains(" ") || text.isEmpty() || isLoneCell)) {
                return false;
            }
            hasSpaces |= text.contains(" ");
        }
        return hasSpaces;
    }

    static List<List<GridCell>> split(List<SourceLine> lines) throws InputError {
        List<List<GridCell>> rows = lines.stream()
                .map(line -> FIELD.matcher(line.text())
                        .results()
                        .map(field -> new GridCell(field.group(), line.at(field.start())))
                        .toList())
                .toList();
        List<GridCell> all = rows.stream().flatMap(List::stream).toList();
        int indent = all.stream().mapToInt(GridCell::index).min().orElse(0);
        int most = rows.stream().mapToInt(List::size).max().orElse(0);
        List<List<GridCell>> full =
                rows.stream().filter(row -> row.size() == most).toList();
        boolean isEvenlySpaced =
                all.stream().allMatch(cell -> cell.symbol().length() == 1 && (cell.index() - indent) % 2 == 0)
                        && rows.stream().anyMatch(row -> hasGap(row, gap -> gap == 1));
        List<List<GridCell>> placed = new ArrayList<>();
        for (List<GridCell> row : rows) {
            if (isEvenlySpaced) {
                placed.add(place(row, cell -> (cell.index() - indent) / 2));
            } else if (row.size() < most
                    && !row.isEmpty()
                    && (row.get(0).index() > indent || hasGap(row, gap -> gap > 2))) {
                placed.add(place(row, cell -> columnUnder(cell, full)));
            } else {
                placed.add(row);
            }
        }
        return placed;
    }

    private static boolean hasGap(List<GridCell> row, IntPredicate spaces) {
        return IntStream.range(1, row.size())
                .anyMatch(i -> spaces.test(row.get(i).index() - end(row.get(i - 1))));
    }

    /**
     * The column of the full rows with which a field lines up, at its left or right end. It is -1 if there is none, or
     * more than one.
     */
    private static int columnUnder(GridCell cell, List<List<GridCell>> full) {
        Set<Integer> columns = new HashSet<>();
        for (List<GridCell> row : full) {
            for (int column = 0; column < row.size(); column++) {
                if (row.get(column).index() == cell.index() || end(row.get(column)) == end(cell)) {
                    columns.add(column);
                }
            }
        }
        return columns.size() == 1 ? columns.iterator().next() : -1;
    }

    private static List<GridCell> place(List<GridCell> row, ToIntFunction<GridCell> columnOf) throws InputError {
        List<GridCell> placed = new ArrayList<>();
        for (GridCell cell : row) {
            int column = columnOf.applyAsInt(cell);
            if (column < placed.size()) {
                throw cell.place().error("input.unaligned", cell.symbol());
            }
            placed.addAll(Collections.nCopies(column - placed.size(), cell.withSymbol(GridCell.BLANK)));
            placed.add(cell);
        }
        return placed;
    }

    private static int end(GridCell cell) {
        return cell.index() + cell.symbol().length();
    }
}

package hakoiri.level;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rows whose cells are separated by spaces. A space may also be an empty cell, so short rows are placed by eye. */
final class SpacedRows {
    private static final Pattern FIELD = Pattern.compile("\\S+");
    private static final Pattern ROW = Pattern.compile(" *+(?:(?:[0-9]++|\\S)(?: ++|$))*+");

    private SpacedRows() {}

    static boolean applies(List<SourceLine> lines) {
        boolean hasSpaces = false;
        for (SourceLine line : lines) {
            String text = line.text().strip();
            boolean isLoneCell = text.length() == 1 && (line.indent() > 0 || text.equalsIgnoreCase(Mark.DOOR));
            if (!ROW.matcher(text).matches() || !(text.contains(" ") || text.isEmpty() || isLoneCell)) {
                return false;
            }
            hasSpaces |= text.contains(" ");
        }
        return hasSpaces;
    }

    static List<List<Mark>> cut(List<SourceLine> lines) throws InputError {
        List<List<Mark>> rows = lines.stream().map(SpacedRows::fields).toList();
        List<Mark> all = rows.stream().flatMap(List::stream).toList();
        int indent = all.stream().mapToInt(Mark::index).min().orElse(0);
        int most = rows.stream().mapToInt(List::size).max().orElse(0);
        List<List<Mark>> full = rows.stream().filter(row -> row.size() == most).toList();
        boolean isEvenlySpaced =
                all.stream().allMatch(mark -> mark.symbol().length() == 1 && (mark.index() - indent) % 2 == 0)
                        && rows.stream().anyMatch(row -> hasGap(row, gap -> gap == 1));
        List<List<Mark>> placed = new ArrayList<>();
        for (List<Mark> row : rows) {
            if (isEvenlySpaced) {
                placed.add(place(row, mark -> (mark.index() - indent) / 2));
            } else if (row.size() < most
                    && !row.isEmpty()
                    && (row.get(0).index() > indent || hasGap(row, gap -> gap > 2))) {
                placed.add(place(row, mark -> columnUnder(mark, full)));
            } else {
                placed.add(row);
            }
        }
        return placed;
    }

    private static List<Mark> fields(SourceLine line) {
        List<Mark> row = new ArrayList<>();
        for (Matcher field = FIELD.matcher(line.text()); field.find(); ) {
            row.add(new Mark(field.group(), line, field.start()));
        }
        return row;
    }

    private static boolean hasGap(List<Mark> row, IntPredicate spaces) {
        return IntStream.range(1, row.size())
                .anyMatch(i -> spaces.test(row.get(i).index() - end(row.get(i - 1))));
    }

    /** The column of the full rows with which a field lines up, at its left or its right. -1 if none, or several. */
    private static int columnUnder(Mark mark, List<List<Mark>> full) {
        Set<Integer> columns = new HashSet<>();
        for (List<Mark> row : full) {
            for (int column = 0; column < row.size(); column++) {
                if (row.get(column).index() == mark.index() || end(row.get(column)) == end(mark)) {
                    columns.add(column);
                }
            }
        }
        return columns.size() == 1 ? columns.iterator().next() : -1;
    }

    private static List<Mark> place(List<Mark> row, ToIntFunction<Mark> columnOf) throws InputError {
        List<Mark> placed = new ArrayList<>();
        for (Mark mark : row) {
            int column = columnOf.applyAsInt(mark);
            if (column < placed.size()) {
                throw mark.place().error("input.unaligned", mark.symbol());
            }
            placed.addAll(Collections.nCopies(column - placed.size(), mark.as(Mark.BLANK)));
            placed.add(mark);
        }
        return placed;
    }

    private static int end(Mark mark) {
        return mark.index() + mark.symbol().length();
    }
}

package hakoiri.answers.grids;

import hakoiri.answers.input.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** How a file draws a board: where the cells stand, and what their symbols mean. */
public final class GridStyle {
    /**
     * Cells that may be a grid, because nearly all of them have the style's symbols.
     *
     * @param first the number of its first row among all rows tried; candidates overlap while one begins before another's end
     */
    record Candidate(List<String> cells, int line, int lastLine, long first, long end) {}

    /** A grid that has this for its first row begins at the top line, which is that of its wall if it has one. */
    private record Row(int line, int topLine, Cells content) {}

    /** The strangers are the cells whose symbols the style lacks. */
    private record Cells(List<String> symbols, int strangers) {}

    private static final int MOST_ROWS_REMEMBERED = 50_000;

    /** A long file has the same few rows again and again. */
    private final Map<String, List<Cells>> knownLines = new HashMap<>();

    private final Layout layout;
    private final Legend legend;
    private final List<String> start;
    private final int columns;
    private final int rows;
    private final int firstLine;
    private final int mostStrangers;

    /** The first line is that of the picture that it was learnt from. */
    GridStyle(Layout layout, Legend legend, List<String> start, int columns, int firstLine) {
        this.layout = layout;
        this.legend = legend;
        this.start = start;
        this.firstLine = firstLine;
        this.columns = layout.isOneLine() ? start.size() : columns;
        rows = start.size() / this.columns;
        mostStrangers = Math.max(1, start.size() / 4);
    }

    Legend legend() {
        return legend;
    }

    /** The file's picture of the start. */
    List<String> start() {
        return start;
    }

    boolean isOneLine() {
        return layout.isOneLine();
    }

    public int firstLine() {
        return firstLine;
    }

    /** The symbols that may be the file's own names for the pieces. */
    public Map<String, List<Integer>> names() {
        return legend.names();
    }

    /** Offers each candidate to a test. The lines of one that passes are part of no other. */
    void scan(Iterator<Line> lines, Predicate<Candidate> isGrid, BooleanSupplier isDone) {
        int span = (rows - 1) * layout.spacing() + 1;
        List<Row> window = new ArrayList<>();
        long count = 0;
        String above = "";
        // Blank rows at the end of a file are often lost.
        for (int beyond = 0, number = 0; !isDone.getAsBoolean() && (lines.hasNext() || ++beyond < span); ) {
            Line line = lines.hasNext() ? lines.next() : new Line(number + 1, "", false);
            number = line.number();
            for (Cells row : rowsOn(line.text())) {
                window.add(new Row(line.number(), line.number() - (isWall(above, line.text()) ? 1 : 0), row));
                count++;
                if (window.size() == span) {
                    boolean isTaken = candidate(window, count).filter(isGrid).isPresent();
                    window.subList(0, isTaken ? span : 1).clear();
                }
            }
            above = window.isEmpty() ? "" : line.text();
        }
    }

    /** A wall or a frame is as wide as the row under it, and is no caption. */
    private boolean isWall(String line, String row) {
        return !layout.isOneLine()
                && line.length() == row.length()
                && !line.isBlank()
                && line.equals(line.toUpperCase(Locale.ROOT));
    }

    private List<Cells> rowsOn(String line) {
        List<Cells> known = knownLines.get(line);
        if (known == null) {
            known = cut(line);
            if (knownLines.size() < MOST_ROWS_REMEMBERED
                    && known.size() == 1
                    && known.get(0).strangers() == 0) {
                knownLines.put(line, known);
            }
        }
        return known;
    }

    /** Boards that take one line may also follow each other on it. */
    private List<Cells> cut(String line) {
        List<String> cells = layout.cut().cellsOf(line.stripTrailing());
        List<Cells> found = new ArrayList<>(List.of(rowOf(cells)));
        while (layout.isOneLine() && !layout.isFromRight() && cells.size() >= layout.margin() + 2 * columns) {
            cells = cells.subList(columns, cells.size());
            Cells next = rowOf(cells);
            if (next.strangers() > 0) {
                break;
            }
            found.add(next);
        }
        return found;
    }

    private Cells rowOf(List<String> all) {
        List<String> cells = new ArrayList<>(columns);
        int strangers = 0;
        for (int column = 0; column < columns; column++) {
            cells.add(legend.spelling(layout.cellOf(all, column, columns)));
            strangers += legend.symbols().contains(cells.get(column)) ? 0 : 1;
        }
        return new Cells(cells, strangers);
    }

    private Optional<Candidate> candidate(List<Row> window, long end) {
        int strangers = 0;
        for (int row = 0; row < rows; row++) {
            strangers += window.get(row * layout.spacing()).content().strangers();
        }
        if (strangers > mostStrangers) {
            return Optional.empty();
        }
        List<String> cells = new ArrayList<>(start.size());
        for (int row = 0; row < rows; row++) {
            cells.addAll(window.get(row * layout.spacing()).content().symbols());
        }
        legend.clearPassages(cells);
        return Optional.of(new Candidate(
                cells, window.get(0).topLine(), window.get(window.size() - 1).line(), end - window.size(), end));
    }
}

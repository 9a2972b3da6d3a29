package hakoiri.answers.grids;

import hakoiri.answers.input.Line;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** How a file draws a board: where the cells stand, and what their symbols mean. */
public final class GridStyle {
    /**
     * Cells that may be a grid, because nearly all of them have the style's symbols.
     *
     * @param first the number of its first row among all rows tried; candidates overlap while one begins before another's end
     */
    record Candidate(List<String> cells, int line, int lastLine, long first, long end) {}

    private record Row(int line, List<String> cells, int strangers) {}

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
        this.start = usual(start);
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
    void scan(Iterator<Line> lines, Predicate<Candidate> isGrid) {
        int span = (rows - 1) * layout.spacing() + 1;
        List<Row> window = new ArrayList<>();
        long count = 0;
        // Blank rows at the end of a file are often lost.
        for (int beyond = 0, number = 0; lines.hasNext() || ++beyond < span; ) {
            Line line = lines.hasNext() ? lines.next() : new Line(number + 1, "", false);
            number = line.number();
            for (Row row : rowsOn(line)) {
                window.add(row);
                count++;
                if (window.size() == span) {
                    boolean isTaken = candidate(window, count).filter(isGrid).isPresent();
                    window.subList(0, isTaken ? span : 1).clear();
                }
            }
        }
    }

    /** Boards that take one line may also follow each other on it. */
    private List<Row> rowsOn(Line line) {
        List<String> cells = layout.cut().cellsOf(line.text().stripTrailing());
        List<Row> found = new ArrayList<>(List.of(rowOf(line, cells)));
        while (layout.isOneLine() && !layout.isFromRight() && cells.size() >= layout.margin() + 2 * columns) {
            cells = cells.subList(columns, cells.size());
            Row next = rowOf(line, cells);
            if (next.strangers() > 0) {
                break;
            }
            found.add(next);
        }
        return found;
    }

    private Row rowOf(Line line, List<String> all) {
        List<String> cells = new ArrayList<>(columns);
        int strangers = 0;
        for (int column = 0; column < columns; column++) {
            cells.add(layout.cellOf(all, column, columns));
            strangers += legend.symbols().contains(legend.usual(-1, cells.get(column))) ? 0 : 1;
        }
        return new Row(line.number(), cells, strangers);
    }

    private Optional<Candidate> candidate(List<Row> window, long end) {
        List<String> cells = new ArrayList<>();
        int strangers = 0;
        for (int row = 0; row < rows && strangers <= mostStrangers; row++) {
            strangers += window.get(row * layout.spacing()).strangers();
            cells.addAll(window.get(row * layout.spacing()).cells());
        }
        return strangers > mostStrangers
                ? Optional.empty()
                : Optional.of(new Candidate(
                        usual(cells),
                        window.get(0).line(),
                        window.get(window.size() - 1).line(),
                        end - window.size(),
                        end));
    }

    private List<String> usual(List<String> cells) {
        List<String> usual = new ArrayList<>(cells.size());
        for (String symbol : cells) {
            usual.add(legend.usual(usual.size(), symbol));
        }
        return usual;
    }
}

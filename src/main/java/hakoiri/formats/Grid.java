package hakoiri.formats;

import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.text.InputError;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangle of typed cells. Short rows are padded with blanks. */
final class Grid {
    private final List<SourceLine> lines;
    private final List<List<GridCell>> rows;
    private final int columns;

    Grid(List<SourceLine> lines, List<List<GridCell>> rows) {
        this(lines, rows, rows.stream().mapToInt(List::size).max().orElse(0));
    }

    private Grid(List<SourceLine> lines, List<List<GridCell>> rows, int columns) {
        this.lines = lines;
        this.rows = rows;
        this.columns = columns;
    }

    /** The line that each row was written on. */
    List<SourceLine> lines() {
        return lines;
    }

    /** Whether each row was written with an empty field at its end. Padding does not count. */
    boolean everyRowEndsInBlank() {
        return rows.stream()
                .allMatch(row -> row.isEmpty() || row.get(row.size() - 1).is(GridCell.BLANK));
    }

    /** The rows that have cells, each without the blanks at its end. */
    List<List<GridCell>> writtenRows() {
        return IntStream.range(0, rows())
                .mapToObj(this::written)
                .filter(row -> !row.isEmpty())
                .toList();
    }

    /** A row without the blanks at its end. */
    List<GridCell> written(int row) {
        List<GridCell> cells = rows.get(row);
        int end = Math.min(cells.size(), columns);
        while (end > 0 && cells.get(end - 1).is(GridCell.BLANK)) {
            end--;
        }
        return cells.subList(0, end);
    }

    /** The grid with other symbols in its cells. */
    Grid map(UnaryOperator<GridCell> change) {
        return new Grid(
                lines,
                rows.stream().map(row -> row.stream().map(change).toList()).toList(),
                columns);
    }

    int rows() {
        return rows.size();
    }

    int columns() {
        return columns;
    }

    GridCell at(int row, int column) {
        List<GridCell> cells = rows.get(row);
        SourceLine line = lines.get(row);
        return column < cells.size()
                ? cells.get(column)
                : new GridCell(
                        GridCell.BLANK,
                        line.source().isEmpty()
                                ? startOf(row)
                                : line.at(line.text().stripTrailing().length()));
    }

    List<GridCell> row(int row) {
        return IntStream.range(0, columns).mapToObj(column -> at(row, column)).toList();
    }

    /** The outermost row or column on one side. */
    List<GridCell> edge(Direction side) {
        if (side.rows() != 0) {
            return row(side == Direction.UP ? 0 : rows() - 1);
        }
        int column = side == Direction.LEFT ? 0 : columns - 1;
        return IntStream.range(0, rows()).mapToObj(row -> at(row, column)).toList();
    }

    /** How many rows or columns there are, going in from a side. */
    int depthFrom(Direction side) {
        return side.rows() != 0 ? rows() : columns;
    }

    Grid without(Direction side) {
        return switch (side) {
            case UP -> new Grid(lines.subList(1, rows()), rows.subList(1, rows()), columns);
            case DOWN -> new Grid(lines.subList(0, rows() - 1), rows.subList(0, rows() - 1), columns);
            case LEFT ->
                new Grid(
                        lines,
                        rows.stream()
                                .map(row -> row.isEmpty() ? row : row.subList(1, row.size()))
                                .toList(),
                        columns - 1);
            case RIGHT -> new Grid(lines, rows, columns - 1);
        };
    }

    /** This grid without the rows or columns on one side that hold only blanks. */
    Grid trimmed(Direction side) {
        Grid grid = this;
        while (grid.depthFrom(side) > 1 && grid.edge(side).stream().allMatch(cell -> cell.is(GridCell.BLANK))) {
            grid = grid.without(side);
        }
        return grid;
    }

    Grid withoutBlankRows() {
        return withRows(line -> !line.isBlank());
    }

    Grid withRows(Predicate<SourceLine> isKept) {
        List<Integer> kept = IntStream.range(0, rows())
                .filter(row -> isKept.test(lines.get(row)))
                .boxed()
                .toList();
        return new Grid(
                kept.stream().map(lines::get).toList(),
                kept.stream().map(rows::get).toList(),
                columns);
    }

    Stream<GridCell> cells() {
        return IntStream.range(0, rows()).mapToObj(this::row).flatMap(List::stream);
    }

    InputError.Place start() {
        return startOf(0);
    }

    /** An array's row has a made-up line without a source, which no error may quote. */
    InputError.Place startOf(int row) {
        SourceLine line = lines.get(row);
        return line.source().isEmpty() ? rows.get(row).get(0).place() : line.start();
    }
}

package hakoiri.formats;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cells in rows, each with its place in the text. Rows may differ in length: a typed board reads blanks past the end of a
 * short one, and the other formats refuse it.
 *
 * @param rows the cells that were written
 * @param sourceLines the line of each row, or none if the rows were not written one on a line
 * @param columns the width to which short rows are padded
 */
record Grid(List<List<GridCell>> rows, List<SourceLine> sourceLines, int columns) {
    /** Rows that each fill a line. */
    Grid(List<SourceLine> lines, List<List<GridCell>> rows) {
        this(rows, lines, rows.stream().mapToInt(List::size).max().orElse(0));
    }

    /** Rows that have no lines of their own, such as those of an array. None may be empty. */
    static Grid of(List<List<GridCell>> rows) {
        return new Grid(List.of(), rows);
    }

    /** The line of each row. A row without one gets the line that a spreadsheet would give it. */
    List<SourceLine> lines() {
        return sourceLines.isEmpty() ? rows.stream().map(Grid::lineOf).toList() : sourceLines;
    }

    private static SourceLine lineOf(List<GridCell> row) {
        InputError.Place place = row.get(0).place();
        String text = row.stream().map(GridCell::symbol).collect(Collectors.joining(","));
        return new SourceLine(place.file(), "", 0, place.line(), text, LineKind.ROW);
    }

    int height() {
        return rows.size();
    }

    /** The length that most rows have. */
    int width() {
        List<Integer> lengths = rows.stream().map(List::size).toList();
        return lengths.stream()
                .distinct()
                .max(Comparator.comparing(length -> Collections.frequency(lengths, length)))
                .orElse(0);
    }

    boolean hasSize(int height, int width) {
        return rows.size() == height && rows.stream().allMatch(row -> row.size() == width);
    }

    /** The cells that were written, in reading order. */
    List<GridCell> all() {
        List<GridCell> all = new ArrayList<>();
        rows.forEach(all::addAll);
        return all;
    }

    /** The cells of the whole rectangle, padding included. */
    Stream<GridCell> cells() {
        return IntStream.range(0, height()).mapToObj(this::row).flatMap(List::stream);
    }

    int count(String symbol) {
        int count = 0;
        for (List<GridCell> row : rows) {
            for (GridCell cell : row) {
                count += cell.is(symbol) ? 1 : 0;
            }
        }
        return count;
    }

    boolean hasAny(Set<String> symbols) {
        return all().stream().anyMatch(cell -> symbols.contains(cell.symbol()));
    }

    int countSymbols() {
        return (int) all().stream().map(GridCell::symbol).distinct().count();
    }

    GridCell at(Cell cell) {
        List<GridCell> row = rows.get(cell.row());
        if (cell.column() < row.size()) {
            return row.get(cell.column());
        }
        if (sourceLines.isEmpty()) {
            return new GridCell(GridCell.BLANK, startOf(cell.row()));
        }
        SourceLine line = sourceLines.get(cell.row());
        return new GridCell(GridCell.BLANK, line.at(line.text().stripTrailing().length()));
    }

    boolean holds(Cell cell, String symbol) {
        return cell.row() >= 0
                && cell.row() < rows.size()
                && cell.column() >= 0
                && cell.column() < rows.get(cell.row()).size()
                && at(cell).is(symbol);
    }

    /** Where each cell is, in reading order. */
    List<Cell> positions() {
        List<Cell> positions = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                positions.add(new Cell(row, column));
            }
        }
        return positions;
    }

    /** A row with its padding. */
    List<GridCell> row(int row) {
        return IntStream.range(0, columns)
                .mapToObj(column -> at(new Cell(row, column)))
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

    /** Whether each row was written with an empty field at its end. Padding does not count. */
    boolean everyRowEndsInBlank() {
        return rows.stream()
                .allMatch(row -> row.isEmpty() || row.get(row.size() - 1).is(GridCell.BLANK));
    }

    /** The outermost row or column on one side. */
    List<GridCell> edge(Direction side) {
        if (side.rows() != 0) {
            return row(side == Direction.UP ? 0 : height() - 1);
        }
        int column = side == Direction.LEFT ? 0 : columns - 1;
        return IntStream.range(0, height())
                .mapToObj(row -> at(new Cell(row, column)))
                .toList();
    }

    /** How many rows or columns there are, going in from a side. */
    int depthFrom(Direction side) {
        return side.rows() != 0 ? height() : columns;
    }

    InputError.Place start() {
        return startOf(0);
    }

    InputError.Place startOf(int row) {
        return sourceLines.isEmpty()
                ? rows.get(row).get(0).place()
                : sourceLines.get(row).start();
    }

    /** The grid with other symbols in its cells. */
    Grid map(UnaryOperator<GridCell> change) {
        return new Grid(
                rows.stream().map(row -> row.stream().map(change).toList()).toList(), sourceLines, columns);
    }

    Grid without(Direction side) {
        return switch (side) {
            case UP -> withRowsAt(IntStream.range(1, height()));
            case DOWN -> withRowsAt(IntStream.range(0, height() - 1));
            case LEFT -> new Grid(rows.stream().map(this::withoutFirstCell).toList(), sourceLines, columns - 1);
            case RIGHT -> new Grid(rows, sourceLines, columns - 1);
        };
    }

    /** A row that has no line keeps one blank, since only a cell knows its place. */
    private List<GridCell> withoutFirstCell(List<GridCell> row) {
        return row.size() == 1 && sourceLines.isEmpty()
                ? List.of(row.get(0).withSymbol(GridCell.BLANK))
                : row.subList(Math.min(1, row.size()), row.size());
    }

    /** This grid without the rows or columns on one side that hold only blanks. */
    Grid trimmed(Direction side) {
        Grid grid = this;
        while (grid.depthFrom(side) > 1 && grid.edge(side).stream().allMatch(cell -> cell.is(GridCell.BLANK))) {
            grid = grid.without(side);
        }
        return grid;
    }

    /** The grid without its left margin, its blank rows and the blanks at the end of each row. */
    Grid withoutBlanks() {
        Grid tight = trimmed(Direction.LEFT);
        return of(IntStream.range(0, height())
                .mapToObj(tight::written)
                .filter(row -> !row.isEmpty())
                .toList());
    }

    Grid withoutBlankRows() {
        return withRows(line -> !line.isBlank());
    }

    Grid withRows(Predicate<SourceLine> isKept) {
        List<SourceLine> lines = lines();
        return withRowsAt(IntStream.range(0, height()).filter(row -> isKept.test(lines.get(row))));
    }

    private Grid withRowsAt(IntStream indices) {
        List<Integer> kept = indices.boxed().toList();
        return new Grid(
                kept.stream().map(rows::get).toList(),
                sourceLines.isEmpty()
                        ? sourceLines
                        : kept.stream().map(sourceLines::get).toList(),
                columns);
    }

    /** A single line cut into rows of this width. Several lines stay as they are. */
    Grid folded(int width) {
        if (rows.size() != 1) {
            return this;
        }
        List<GridCell> line = rows.get(0);
        List<List<GridCell>> cut = new ArrayList<>();
        for (int from = 0; from < line.size(); from += width) {
            cut.add(line.subList(from, Math.min(line.size(), from + width)));
        }
        return Grid.of(cut);
    }

    /** Refuses a grid of another size, in the terms of the format that has this name. */
    void requireSize(int height, int width, Phrase format) throws InputError {
        if (height > Box.MAX_SIDE || width > Box.MAX_SIDE) {
            throw start().error(height > Box.MAX_SIDE ? "input.tooTall" : "input.tooWide");
        }
        for (List<GridCell> row : rows) {
            if (row.size() != width) {
                throw row.get(Math.min(width, row.size() - 1))
                        .place()
                        .error("foreign.width", format, width, row.size());
            }
        }
        if (rows.size() != height) {
            throw rows.get(Math.min(height, rows.size() - 1))
                    .get(0)
                    .place()
                    .error("foreign.height", format, height, rows.size());
        }
    }

    /** Joins touching cells of one symbol into pieces of that name, in reading order. Each cell of a single is a piece. */
    List<Piece> pieces(Predicate<String> isPiece, Predicate<String> isSingle) {
        List<Piece> pieces = new ArrayList<>();
        Set<Cell> taken = new HashSet<>();
        for (Cell cell : positions()) {
            String symbol = at(cell).symbol();
            if (isPiece.test(symbol) && !taken.contains(cell)) {
                List<Cell> cells = isSingle.test(symbol) ? List.of(cell) : cell.connected(next -> holds(next, symbol));
                taken.addAll(cells);
                pieces.add(new Piece(symbol, new Shape(cells), cell, false, null));
            }
        }
        return pieces;
    }

    /** The pieces of a format in which each has a symbol of its own, and one symbol is the maiden. */
    List<Piece> uniquePieces(Set<String> others, String maiden, boolean areLengthwise) throws InputError {
        Map<String, Piece> pieces = new LinkedHashMap<>();
        for (Piece piece : pieces(symbol -> !others.contains(symbol), symbol -> false)) {
            String name = piece.name();
            if (pieces.put(
                            name,
                            new Piece(name, piece.shape(), piece.start(), name.equals(maiden), null, areLengthwise))
                    != null) {
                throw placeOf(piece).error("foreign.twoPlaces", name);
            }
        }
        return new ArrayList<>(pieces.values());
    }

    InputError.Place placeOf(Piece piece) {
        return at(piece.start()).place();
    }

    /** Refuses the first cell whose symbol the format does not have, with the phrase of this key. */
    void requireSymbols(String regex, String key) throws InputError {
        Pattern allowed = Pattern.compile(regex);
        for (GridCell cell : all()) {
            if (!allowed.matcher(cell.symbol()).matches()) {
                throw cell.place().error(key, InputError.quote(cell.symbol()));
            }
        }
    }
}

package hakoiri.formats;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The cells of a board in other people's formats, row by row. No row is empty, but the rows may differ in length. */
record CellRows(List<List<GridCell>> rows) {

    /** The number in a cell, if it holds one that is not negative. */
    static OptionalInt numberIn(GridCell cell) {
        String symbol = cell.symbol();
        boolean isNumber =
                !symbol.isEmpty() && symbol.length() <= 9 && symbol.chars().allMatch(c -> c >= '0' && c <= '9');
        return isNumber ? OptionalInt.of(Integer.parseInt(symbol)) : OptionalInt.empty();
    }

    /** The numbers in a row, or none if it holds anything else. */
    static List<Integer> numbersIn(List<GridCell> row) {
        List<Integer> numbers = new ArrayList<>();
        row.forEach(cell -> numberIn(cell).ifPresent(numbers::add));
        return numbers.size() == row.size() ? numbers : List.of();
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

    List<GridCell> all() {
        List<GridCell> all = new ArrayList<>();
        rows.forEach(all::addAll);
        return all;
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
        return rows.get(cell.row()).get(cell.column());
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

    InputError.Place start() {
        return rows.get(0).get(0).place();
    }

    CellRows withoutFirstRow() {
        return new CellRows(rows.subList(1, rows.size()));
    }

    /** A single line cut into rows of this width. Several lines stay as they are. */
    CellRows folded(int width) {
        if (rows.size() != 1) {
            return this;
        }
        List<GridCell> line = rows.get(0);
        List<List<GridCell>> cut = new ArrayList<>();
        for (int from = 0; from < line.size(); from += width) {
            cut.add(line.subList(from, Math.min(line.size(), from + width)));
        }
        return new CellRows(cut);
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

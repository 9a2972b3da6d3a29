package hakoiri.formats;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Shape;
import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cells of a text, row by row, as they were written. No row is empty, but the rows may differ in length. */
record CellRows(List<List<GridCell>> rows) {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t]");
    private static final Pattern FIELD = Pattern.compile("(?<=^|[,;\\t])[ \"]*+([^,;\\t]*+)");
    private static final Pattern WORD = Pattern.compile("([^\\s,;\"]+)");
    private static final Pattern CHARACTER = Pattern.compile("(?s)(.)");
    private static final Pattern NUMBER = Pattern.compile("(-?[0-9]{1,9})(?:\\.0+)?");

    /** Cells are parted by separators or spaces if the rows have them. Otherwise each character is a cell. */
    static CellRows of(List<InputError.Place> lines) {
        List<String> texts =
                lines.stream().map(line -> BoardText.bare(line.excerpt())).toList();
        boolean hasSeparators = texts.stream().filter(SEPARATOR.asPredicate()).count() * 2 > texts.size();
        long spaced = texts.stream().filter(text -> text.contains(" ")).count();
        boolean hasSpaces =
                spaced * 2 > texts.size() && (texts.size() > 1 || !texts.get(0).matches(".*\\p{L}{2}.*"));
        int indent = lines.stream().mapToInt(CellRows::indentOf).min().orElse(0);
        List<List<GridCell>> rows = new ArrayList<>();
        for (InputError.Place line : lines) {
            String text = line.excerpt();
            String bare = BoardText.bare(text);
            int end = text.indexOf(bare) + bare.length();
            Pattern cell = hasSeparators ? FIELD : hasSpaces ? WORD : CHARACTER;
            rows.add(cellsOf(line, cell.matcher(text).region(cell.equals(FIELD) ? 0 : indent, end)));
        }
        return new CellRows(hasSeparators ? withoutLeftMargin(rows) : rows);
    }

    /** The cells of a line that are not blank, one for each character. */
    static List<GridCell> charactersOf(InputError.Place line) {
        return cellsOf(line, CHARACTER.matcher(line.excerpt())).stream()
                .filter(cell -> !cell.is(GridCell.BLANK))
                .toList();
    }

    /** The words of a line, whatever parts them. */
    static List<GridCell> wordsOf(InputError.Place line) {
        return cellsOf(line, WORD.matcher(line.excerpt()));
    }

    private static int indentOf(InputError.Place line) {
        return line.excerpt().indexOf(BoardText.bare(line.excerpt()));
    }

    private static List<GridCell> cellsOf(InputError.Place line, Matcher match) {
        List<GridCell> row = new ArrayList<>();
        while (match.find()) {
            row.add(cell(BoardText.bare(match.group(1)), line.atColumn(match.start(1) + 1)));
        }
        return row;
    }

    /** A cell whose number, if it is one, is written the plain way: 7 for 07 or 7.0. */
    static GridCell cell(String symbol, InputError.Place place) {
        if (symbol.length() > 1 && symbol.length() < 9) {
            Matcher number = NUMBER.matcher(symbol);
            if (number.matches()) {
                return new GridCell(Integer.toString(Integer.parseInt(number.group(1))), place);
            }
        }
        return new GridCell(symbol, place);
    }

    private static List<List<GridCell>> withoutLeftMargin(List<List<GridCell>> rows) {
        int margin = rows.stream()
                .mapToInt(row -> (int)
                        row.stream().takeWhile(cell -> cell.is(GridCell.BLANK)).count())
                .min()
                .orElse(0);
        return rows.stream().map(row -> row.subList(margin, row.size())).toList();
    }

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

    /** Joins touching cells of one symbol into pieces, in reading order. Each cell of a single is a piece. */
    List<Block> blocks(Predicate<String> isPiece, Predicate<String> isSingle) {
        List<Block> blocks = new ArrayList<>();
        Set<Cell> taken = new HashSet<>();
        for (Cell cell : positions()) {
            String symbol = at(cell).symbol();
            if (isPiece.test(symbol) && !taken.contains(cell)) {
                List<Cell> cells = isSingle.test(symbol) ? List.of(cell) : cell.connected(next -> holds(next, symbol));
                taken.addAll(cells);
                blocks.add(new Block(symbol, new Shape(cells), cell, at(cell).place()));
            }
        }
        return blocks;
    }
}

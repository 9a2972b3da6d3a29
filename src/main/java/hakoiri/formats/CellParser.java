package hakoiri.formats;

import hakoiri.blocks.Box;
import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts rows into cells, and converts the cells of a typed board to the symbols of the clean notation. */
final class CellParser {
    /** The widest box with its wall, and room for an indent or a spreadsheet's spare columns. */
    private static final int MAX_CELLS = 4 * Box.MAX_SIDE;

    private static final int LONGEST_LINE = 16 * MAX_CELLS;
    /** A spreadsheet may write 2 as 2.0. */
    private static final Pattern NUMBER = Pattern.compile("(-?[0-9]{1,9})(?:\\.0+)?");

    private static final Pattern SYMBOL = Pattern.compile("[A-Za-z#.\\-]?|[0-9]{1,9}");
    private static final Pattern WORD = Pattern.compile("[^\\s,;\"]++");

    private CellParser() {}

    static boolean isSeparated(List<SourceLine> lines) {
        return separatorOf(lines) != 0 || SpacedRows.applies(lines);
    }

    /** Cells are parted by separators or spaces if every row has them. Otherwise each character is a cell. */
    static Grid cut(List<SourceLine> lines) throws InputError {
        for (SourceLine line : lines) {
            if (line.text().stripTrailing().length() > LONGEST_LINE) {
                throw line.start().error("input.tooWide");
            }
        }
        char separator = separatorOf(lines);
        if (separator == 0 && SpacedRows.applies(lines)) {
            return new Grid(lines, SpacedRows.split(lines)).map(cell -> cell(cell.symbol(), cell.place()));
        }
        boolean isIndentedByTabs =
                lines.stream().allMatch(line -> line.isBlank() || line.text().startsWith("\t"));
        return new Grid(
                lines,
                lines.stream()
                        .map(line -> separator == 0 ? characters(line, isIndentedByTabs) : fields(line, separator))
                        .toList());
    }

    /** The words of a line, whatever parts them. */
    static List<GridCell> words(SourceLine line) {
        return WORD.matcher(line.text())
                .results()
                .map(word -> cell(word.group(), line.at(word.start())))
                .toList();
    }

    /** A cell whose number, if it is one, is written the plain way: 7 for 07 or 7.0. */
    static GridCell cell(String symbol, InputError.Place place) {
        if (symbol.length() < 2) {
            return new GridCell(symbol, place);
        }
        Matcher number = NUMBER.matcher(symbol);
        return new GridCell(number.matches() ? Integer.toString(Integer.parseInt(number.group(1))) : symbol, place);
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

    static Grid toCleanSymbols(Grid written, boolean inCapitals, Set<Phrase> notes) throws InputError {
        for (int row = 0; row < written.height(); row++) {
            if (written.written(row).size() > MAX_CELLS) {
                throw written.startOf(row).error("input.tooWide");
            }
            for (GridCell cell : written.written(row)) {
                if (!cell.is("*") && !SYMBOL.matcher(cell.symbol()).matches()) {
                    throw invalidCellError(cell);
                }
            }
        }
        boolean zeroIsWall = written.cells().anyMatch(cell -> cell.is(GridCell.FLOOR))
                || (!isSeparated(written.lines())
                        && written.lines().stream()
                                .anyMatch(line -> line.text().strip().contains(" ")));
        if (written.cells().anyMatch(cell -> cell.is("0"))) {
            notes.add(Phrase.of(zeroIsWall ? "inferred.zeroWall" : "inferred.zeroEmpty"));
        }
        return written.map(cell -> cell.withSymbol(
                switch (cell.symbol()) {
                    case "*" -> GridCell.WALL;
                    case "0" -> zeroIsWall ? GridCell.WALL : GridCell.FLOOR;
                    default -> inCapitals ? capitals(cell.symbol()) : cell.symbol();
                }));
    }

    static String capitals(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    /** The tab, comma or semicolon that every row has, or 0 if there is none. */
    static char separatorOf(List<SourceLine> lines) {
        for (char separator : new char[] {';', ',', '\t'}) {
            if (lines.stream().allMatch(line -> line.isBlank() || line.text().indexOf(separator) >= 0)
                    && lines.stream().anyMatch(line -> line.text().strip().indexOf(separator) >= 0)) {
                return separator;
            }
        }
        return 0;
    }

    static List<GridCell> characters(SourceLine line, boolean isIndentedByTabs) {
        List<GridCell> row = new ArrayList<>();
        String text = line.text().stripTrailing();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            boolean isBlank = text.charAt(i) == ' ' || (isIndentedByTabs && i < line.indent());
            row.add(new GridCell(isBlank ? GridCell.BLANK : Character.toString(text.codePointAt(i)), line.at(i)));
        }
        return row;
    }

    private static List<GridCell> fields(SourceLine line, char separator) {
        List<GridCell> row = new ArrayList<>();
        int start = 0;
        for (String field : line.text().split(String.valueOf(separator), MAX_CELLS + 1)) {
            String bare = field.strip();
            int index = start + field.indexOf(bare);
            boolean isQuoted = bare.length() >= 2 && bare.startsWith("\"") && bare.endsWith("\"");
            row.add(cell(isQuoted ? bare.substring(1, bare.length() - 1).strip() : bare, line.at(index)));
            start += field.length() + 1;
        }
        return row;
    }

    private static InputError invalidCellError(GridCell cell) {
        String symbol = cell.symbol();
        if (symbol.codePointCount(0, symbol.length()) > 1) {
            return cell.place().error("input.longCell", InputError.quote(symbol));
        }
        if (SourceLine.SEPARATORS.contains(symbol)) {
            return cell.place().error("input.straySeparator");
        }
        int code = symbol.codePointAt(0);
        boolean isVisible = !Character.isISOControl(code) && Character.getType(code) != Character.FORMAT;
        return cell.place().error("input.stray", isVisible ? symbol : String.format(Locale.ROOT, "U+%04X", code));
    }
}

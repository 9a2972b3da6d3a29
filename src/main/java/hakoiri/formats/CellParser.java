package hakoiri.formats;

import hakoiri.blocks.Box;
import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits typed rows into cells, and converts each cell to a symbol of the clean notation. */
final class CellParser {
    /** The widest box with its wall, and room for an indent or a spreadsheet's spare columns. */
    private static final int MAX_CELLS = 4 * Box.MAX_SIDE;

    private static final int LONGEST_LINE = 16 * MAX_CELLS;
    /** A spreadsheet may write 2 as 2.0. */
    private static final Pattern NUMBER = Pattern.compile("([0-9]{1,9})(?:\\.0+)?");

    private static final Pattern SYMBOL = Pattern.compile("[A-Za-z#.\\-]?");

    private CellParser() {}

    static boolean isSeparated(List<SourceLine> lines) {
        return separatorOf(lines) != 0 || SpacedRows.applies(lines);
    }

    static Grid parse(List<SourceLine> lines, boolean inCapitals, Set<Phrase> notes) throws InputError {
        for (SourceLine line : lines) {
            if (line.text().stripTrailing().length() > LONGEST_LINE) {
                throw line.start().error("input.tooWide");
            }
        }
        boolean isSeparated = isSeparated(lines);
        List<List<GridCell>> rows = split(lines);
        boolean zeroIsWall = rows.stream().flatMap(List::stream).anyMatch(cell -> cell.is(GridCell.FLOOR))
                || (!isSeparated
                        && lines.stream().anyMatch(line -> line.text().strip().contains(" ")));
        for (int number = 0; number < rows.size(); number++) {
            List<GridCell> row = rows.get(number);
            if (row.size() > MAX_CELLS) {
                throw lines.get(number).start().error("input.tooWide");
            }
            for (int i = 0; i < row.size(); i++) {
                GridCell cell = row.get(i);
                row.set(
                        i,
                        toCleanSymbol(inCapitals ? cell.withSymbol(capitals(cell.symbol())) : cell, zeroIsWall, notes));
            }
        }
        return new Grid(lines, rows);
    }

    /** Converts ASCII text to upper case. Other letters stay as they were typed, so that an error can quote them. */
    static String capitals(String text) {
        return text.chars().allMatch(c -> c < 0x80) ? text.toUpperCase(Locale.ROOT) : text;
    }

    private static List<List<GridCell>> split(List<SourceLine> lines) throws InputError {
        char separator = separatorOf(lines);
        if (separator == 0 && SpacedRows.applies(lines)) {
            return SpacedRows.split(lines);
        }
        boolean isIndentedByTabs =
                lines.stream().allMatch(line -> line.isBlank() || line.text().startsWith("\t"));
        List<List<GridCell>> rows = new ArrayList<>();
        for (SourceLine line : lines) {
            rows.add(separator == 0 ? characters(line, isIndentedByTabs) : fields(line, separator));
        }
        return rows;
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

    private static List<GridCell> characters(SourceLine line, boolean isIndentedByTabs) {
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
            row.add(new GridCell(isQuoted ? bare.substring(1, bare.length() - 1).strip() : bare, line.at(index)));
            start += field.length() + 1;
        }
        return row;
    }

    private static GridCell toCleanSymbol(GridCell cell, boolean zeroIsWall, Set<Phrase> notes) throws InputError {
        String symbol = cell.symbol();
        if (SYMBOL.matcher(symbol).matches()) {
            return cell;
        }
        if (symbol.equals("*")) {
            return cell.withSymbol(GridCell.WALL);
        }
        Matcher digits = NUMBER.matcher(symbol);
        if (!digits.matches()) {
            throw invalidCellError(cell);
        }
        int number = Integer.parseInt(digits.group(1));
        if (number == 0) {
            notes.add(Phrase.of(zeroIsWall ? "inferred.zeroWall" : "inferred.zeroEmpty"));
            return cell.withSymbol(zeroIsWall ? GridCell.WALL : GridCell.FLOOR);
        }
        return cell.withSymbol(Integer.toString(number));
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

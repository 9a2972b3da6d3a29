package hakoiri.level;

import hakoiri.blocks.Box;
import hakoiri.puzzle.Direction;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fourth stage: cuts rows into cells, and turns each into a symbol of the clean notation. */
final class CellFinder {
    /** The widest box with its wall, and room for an indent or a spreadsheet's spare columns. */
    private static final int MOST_CELLS = 4 * Box.MAX_SIDE;

    private static final int LONGEST_LINE = 16 * MOST_CELLS;
    /** A spreadsheet may write 2 as 2.0. */
    private static final Pattern NUMBER = Pattern.compile("([0-9]{1,9})(?:\\.0+)?");

    private static final Pattern SYMBOL = Pattern.compile("[A-Za-z#.\\-]?");

    private CellFinder() {}

    static boolean isSeparated(List<SourceLine> lines) {
        return separatorOf(lines) != 0 || SpacedRows.applies(lines);
    }

    static Grid find(List<SourceLine> lines, boolean inCapitals, Set<Phrase> inferences) throws InputError {
        for (SourceLine line : lines) {
            if (line.text().stripTrailing().length() > LONGEST_LINE) {
                throw line.start().error("input.tooWide");
            }
        }
        boolean isSeparated = isSeparated(lines);
        List<List<Mark>> rows = cut(lines);
        boolean zeroIsWall = rows.stream().flatMap(List::stream).anyMatch(mark -> mark.is(Mark.FLOOR))
                || (!isSeparated
                        && lines.stream().anyMatch(line -> line.text().strip().contains(" ")));
        for (List<Mark> row : rows) {
            if (row.size() > MOST_CELLS) {
                throw row.get(0).line().start().error("input.tooWide");
            }
            for (int i = 0; i < row.size(); i++) {
                Mark mark = row.get(i);
                row.set(i, clean(inCapitals ? mark.as(capitals(mark.symbol())) : mark, zeroIsWall, inferences));
            }
        }
        Grid grid = new Grid(lines, rows);
        return separatorOf(lines) == 0 ? grid : withoutMargins(grid, inferences);
    }

    /** A sheet that writes its empty cells as 0 or a dot means nothing by the blank rows and columns round them. */
    private static Grid withoutMargins(Grid sheet, Set<Phrase> inferences) {
        Grid tight = sheet;
        for (Direction side : Direction.values()) {
            tight = tight.trimmed(side);
        }
        if (tight.rows() == sheet.rows() && tight.columns() == sheet.columns()) {
            return sheet;
        }
        boolean areMargins = tight.marks().anyMatch(mark -> mark.is(Mark.FLOOR)) && !usesBlanksAsCells(tight);
        inferences.add(Phrase.of(areMargins ? "inferred.margins" : "inferred.blankFields"));
        return areMargins ? tight : sheet;
    }

    /** A blank beside a door is only the wall that was not drawn. */
    private static boolean usesBlanksAsCells(Grid grid) {
        Grid inside = grid;
        for (Direction side : Direction.values()) {
            List<Mark> edge = inside.edge(side);
            boolean isWall = edge.stream().anyMatch(mark -> mark.is(Mark.DOOR))
                    && edge.stream().noneMatch(Mark::isPiece);
            inside = isWall && inside.depthFrom(side) > 1 ? inside.without(side) : inside;
        }
        return inside.marks().anyMatch(mark -> mark.is(Mark.BLANK));
    }

    /** Only for a to z: any other letter must be refused as it was typed. */
    static String capitals(String text) {
        return text.chars().allMatch(c -> c < 0x80) ? text.toUpperCase(Locale.ROOT) : text;
    }

    private static List<List<Mark>> cut(List<SourceLine> lines) throws InputError {
        char separator = separatorOf(lines);
        if (separator == 0 && SpacedRows.applies(lines)) {
            return SpacedRows.cut(lines);
        }
        boolean isIndentedByTabs =
                lines.stream().allMatch(line -> line.isBlank() || line.text().startsWith("\t"));
        List<List<Mark>> rows = new ArrayList<>();
        for (SourceLine line : lines) {
            rows.add(separator == 0 ? characters(line, isIndentedByTabs) : fields(line, separator));
        }
        return rows;
    }

    /** The tab, comma or semicolon that every row has, or 0. */
    private static char separatorOf(List<SourceLine> lines) {
        for (char separator : new char[] {';', ',', '\t'}) {
            if (lines.stream().allMatch(line -> line.isBlank() || line.text().indexOf(separator) >= 0)
                    && lines.stream().anyMatch(line -> line.text().strip().indexOf(separator) >= 0)) {
                return separator;
            }
        }
        return 0;
    }

    private static List<Mark> characters(SourceLine line, boolean isIndentedByTabs) {
        List<Mark> row = new ArrayList<>();
        String text = line.text().stripTrailing();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            boolean isBlank = text.charAt(i) == ' ' || (isIndentedByTabs && i < line.indent());
            row.add(new Mark(isBlank ? Mark.BLANK : Character.toString(text.codePointAt(i)), line, i));
        }
        return row;
    }

    private static List<Mark> fields(SourceLine line, char separator) {
        List<Mark> row = new ArrayList<>();
        int start = 0;
        for (String field : line.text().split(String.valueOf(separator), MOST_CELLS + 1)) {
            String bare = field.strip();
            int index = start + field.indexOf(bare);
            boolean isQuoted = bare.length() >= 2 && bare.startsWith("\"") && bare.endsWith("\"");
            row.add(new Mark(isQuoted ? bare.substring(1, bare.length() - 1).strip() : bare, line, index));
            start += field.length() + 1;
        }
        return row;
    }

    private static Mark clean(Mark mark, boolean zeroIsWall, Set<Phrase> inferences) throws InputError {
        String symbol = mark.symbol();
        if (SYMBOL.matcher(symbol).matches()) {
            return mark;
        }
        if (symbol.equals("*")) {
            return mark.as(Mark.WALL);
        }
        Matcher digits = NUMBER.matcher(symbol);
        if (!digits.matches()) {
            throw refusal(mark);
        }
        int number = Integer.parseInt(digits.group(1));
        if (number == 0) {
            inferences.add(Phrase.of(zeroIsWall ? "inferred.zeroWall" : "inferred.zeroEmpty"));
            return mark.as(zeroIsWall ? Mark.WALL : Mark.FLOOR);
        }
        return mark.as(Integer.toString(number));
    }

    private static InputError refusal(Mark mark) {
        String symbol = mark.symbol();
        if (symbol.codePointCount(0, symbol.length()) > 1) {
            return mark.place().error("input.longCell", InputError.quote(symbol));
        }
        if (SourceLine.SEPARATORS.contains(symbol)) {
            return mark.place().error("input.straySeparator");
        }
        int code = symbol.codePointAt(0);
        boolean isVisible = !Character.isISOControl(code) && Character.getType(code) != Character.FORMAT;
        return mark.place().error("input.stray", isVisible ? symbol : String.format(Locale.ROOT, "U+%04X", code));
    }
}

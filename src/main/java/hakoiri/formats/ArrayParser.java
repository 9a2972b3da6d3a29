package hakoiri.formats;

import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the cells of a grid that was pasted from a program as an array, perhaps with its declaration. */
final class ArrayParser {
    private static final Pattern OPENING = Pattern.compile("\\s*+(?:[^=]*+=.*|(?:new \\w++|[\\w.]++\\()?[\\[{].*)");
    /** Round brackets begin a tuple only before a cell and its comma. Otherwise they are more likely part of a name. */
    private static final Pattern TUPLE = Pattern.compile(
            "(?:[^=]*+=)?\\s*+(?:[\\w.]++(?=\\([(\\[]))?\\([\\s(\\[]*+(?:(?:-?[0-9]++|\\w|'[^']*+'|\"[^\"]*+\")\\s*+,.*)?");

    private static final Pattern COMMENT = Pattern.compile("//.*|/\\*.*?\\*/|#++ *+\\p{L}{2}.*");
    private static final Pattern TOKEN = Pattern.compile("(?<skipped>" + COMMENT + "|new \\w++(?:\\[\\])*+)"
            + "|\"(?<double>[^\"]*+)\"|'(?<single>[^']*+)'|[\\[\\]{}()]|[^\\s,;\\[\\]{}()]++");

    /** What may follow the array: the end of its statement, or a named argument such as NumPy's {@code dtype=int}. */
    private static final Pattern ENDING = Pattern.compile("\\)|dtype=.*");

    private final List<List<GridCell>> rows = new ArrayList<>();
    private final List<GridCell> items = new ArrayList<>();
    private int depth;

    private ArrayParser() {}

    /** A name in brackets is no array: the rows under it have no brackets, and it leaves none open. */
    static boolean isArray(List<SourceLine> lines) {
        SourceLine first = lines.get(0);
        boolean opensBelow = lines.size() > 1 && first.text().strip().endsWith("=") && opensArray(lines.get(1));
        return opensBelow
                || (opensArray(first)
                        && (lines.size() == 1
                                || bracketsOpenedBy(first) > 0
                                || lines.stream().skip(1).anyMatch(line -> line.holdsAny("]})"))));
    }

    static boolean opensArray(SourceLine line) {
        String text = line.text();
        return ((text.contains("[") || text.contains("{"))
                        && OPENING.matcher(text).matches())
                || (text.contains("(") && TUPLE.matcher(text).matches());
    }

    /** How many more brackets a line opens than it closes. */
    static int bracketsOpenedBy(SourceLine line) {
        return line.text()
                .chars()
                .map(c -> "[{(".indexOf(c) >= 0 ? 1 : "]})".indexOf(c) >= 0 ? -1 : 0)
                .sum();
    }

    static Grid parse(List<SourceLine> lines) throws InputError {
        ArrayParser parser = new ArrayParser();
        for (SourceLine line : lines) {
            int from = line.equals(lines.get(0)) ? endOfDeclaration(line.text()) : 0;
            Matcher token = TOKEN.matcher(line.text()).region(from, line.text().length());
            while (token.find()) {
                parser.add(token, line.at(token.start()));
            }
        }
        if (parser.depth > 0) {
            throw lines.get(lines.size() - 1).at(0).error("foreign.array.unclosed");
        }
        if (parser.rows.isEmpty()) {
            throw lines.get(0).start().error("input.noGrid");
        }
        return Grid.of(parser.rows);
    }

    /** A declaration may have brackets of its own, as in {@code int board[5][4] = new int[][]}. */
    private static int endOfDeclaration(String line) {
        if (TUPLE.matcher(line).matches()) {
            int bracket = line.indexOf('(', line.indexOf('=') + 1);
            // The bracket of a call, as in State((1, 2), is not the tuple's own.
            boolean isCall = bracket > 0 && Character.isLetterOrDigit(line.charAt(bracket - 1));
            return isCall ? bracket + 1 : bracket;
        }
        Matcher declaration = Pattern.compile(
                        "(?:[^=\"']*?[\\w\\]] *:?=)?(?:[^\\[{\"']*+(?=[\\[{]))?(?:(?:\\[\\w*\\])++\\w*+ *+(?=\\{|$))?")
                .matcher(line);
        int end = declaration.lookingAt() ? declaration.end() : 0;
        return line.substring(0, end).contains("=") || line.contains("new ") || line.contains("([") ? end : 0;
    }

    private void add(Matcher token, InputError.Place place) throws InputError {
        String text = token.group();
        if (token.group("skipped") != null
                || (depth == 0 && ENDING.matcher(text).matches())) {
            return;
        }
        if (text.length() == 1 && "[{(".contains(text)) {
            if (++depth > 2 || !items.isEmpty()) {
                throw place.error("foreign.array.nested");
            }
        } else if (depth == 0) {
            throw place.error("foreign.array.outside", InputError.quote(text));
        } else if (text.length() == 1 && "]})".contains(text)) {
            endArray();
            depth--;
        } else {
            String quoted = token.group("double") != null ? token.group("double") : token.group("single");
            items.add(
                    quoted == null
                            ? new GridCell(text, place)
                            : new GridCell(quoted, place.atColumn(place.column() + 1)));
        }
    }

    /** An inner array is a row. An array with no inner ones has a row in each string, or else on each line. */
    private void endArray() {
        if (items.stream().anyMatch(ArrayParser::isStringOfCells) && (depth == 1 || items.size() == 1)) {
            items.stream().filter(item -> !item.is("")).forEach(item -> rows.add(charactersOf(item)));
        } else {
            Map<Integer, List<GridCell>> byLine = new LinkedHashMap<>();
            for (GridCell item : items) {
                byLine.computeIfAbsent(depth == 1 ? item.place().line() : 0, line -> new ArrayList<>())
                        .add(CellParser.cell(item.symbol().strip(), item.place()));
            }
            rows.addAll(byLine.values());
        }
        items.clear();
    }

    private static boolean isStringOfCells(GridCell item) {
        boolean isQuoted =
                item.index() > 0 && "\"'".indexOf(item.place().excerpt().charAt(item.index() - 1)) >= 0;
        return isQuoted && item.symbol().length() > 1 && !item.symbol().matches("-?[0-9]{1,2}");
    }

    private static List<GridCell> charactersOf(GridCell string) {
        List<GridCell> row = new ArrayList<>();
        for (int i = 0; i < string.symbol().length(); i++) {
            row.add(new GridCell(
                    string.symbol().substring(i, i + 1).strip(),
                    string.place().atColumn(string.place().column() + i)));
        }
        return row;
    }
}

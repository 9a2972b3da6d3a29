package hakoiri.formats;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells from its characters alone whether a line was meant as a whole board. It may still have a fault. */
final class OneLineBoards {
    /** A shorter line is more likely a row or a name. */
    static final int SHORTEST = 9;

    private static final Pattern FIELD = Pattern.compile("[^\\s,;\"'\\[\\]{}()]++");

    /** About 36 cells with a red car. One S among them would be a door, since a car has two cells. */
    private static final Pattern CARS = Pattern.compile("(?=.*(?:AA|XX))(?![^S]*+S[^S]*+$)[^#*]{30,42}");

    /** About 20 cells with a 2×2 piece, and no door unless the empty cell is an at sign. */
    private static final Pattern TRADITIONAL = Pattern.compile("(?=.*([^.0@ ])\\1..\\1\\1)(?=.*@|[^S]*+$)[^#*]{17,21}");

    /** Arrays in an array, or strings that are each a row. */
    private static final Pattern ARRAY_OF_ROWS =
            Pattern.compile("[\\])}]\\s*+,?\\s*+[\\[({][^\\])}]*+[\\])}][\\s,]*+[\\])}]|([\"'])[^\"',]{3,}+\\1\\s*+,");

    /** Many numbers, or a long run of cells, with no word. */
    private static final Pattern UNLIKE_NAME =
            Pattern.compile("(?!.*\\p{L}{3})(?:[^0-9]*+[0-9]++){7}.*|(?=.*[.0@o])(?!.*[a-np-uwyz]{2})\\S{17,42}");

    private OneLineBoards() {}

    static boolean isBoard(SourceLine line) {
        if (line.text().length() < SHORTEST || line.text().length() > GridText.MAX_CHARACTERS) {
            return false;
        }
        String text = (line.isRowOfTiles() ? line : line.withoutHashComment()).text();
        if (ArrayParser.opensArray(line)) {
            text = text.substring(text.indexOf('=') + 1).replaceFirst("^[^\\[({]*+", "");
            if (ArrayParser.bracketsOpenedBy(line) != 0
                    || ARRAY_OF_ROWS.matcher(text).find()) {
                return ArrayParser.bracketsOpenedBy(line) == 0;
            }
        }
        return hasCellsOfABoard(line, text);
    }

    private static boolean hasCellsOfABoard(SourceLine line, String text) {
        List<String> fields =
                FIELD.matcher(text).results().map(MatchResult::group).toList();
        String cells = String.join("", fields);
        boolean isOneCellEach = fields.stream().allMatch(field -> field.length() <= 2);
        return areTiles(fields.size() <= 2 && cells.length() <= SHORTEST + 1 ? List.of(cells.split("")) : fields)
                || fields.stream().limit(2).anyMatch(CARS.asMatchPredicate())
                || (!line.holdsAny("0123456789,;\t")
                        && TRADITIONAL.matcher(line.bare()).matches())
                || (isOneCellEach && CARS.matcher(cells).matches())
                || ((isOneCellEach || fields.size() == 1)
                        && TRADITIONAL.matcher(cells).matches());
    }

    /** Whether a line that is known not to be a row is more likely a board with faults than a name. */
    static boolean isUnlikeName(SourceLine line) {
        return UNLIKE_NAME.matcher(line.bare()).matches();
    }

    /** Tiles are mostly different small numbers. After those of an instance, its results may follow. A row of a large grid of tiles has greater ones. */
    private static boolean areTiles(List<String> fields) {
        long numbers = fields.stream()
                .filter(field ->
                        !field.isEmpty() && field.length() < 5 && field.chars().allMatch(c -> c >= '0' && c <= '9'))
                .map(Integer::valueOf)
                .filter(number -> number <= fields.size())
                .distinct()
                .count();
        int slips = fields.size() < SHORTEST ? 0 : fields.size() < 16 ? 2 : 1 + TileLayout.MAX_RESULTS;
        return fields.size() >= SHORTEST - 1
                && numbers >= Math.max(fields.size() - slips, fields.size() * 2 / 3)
                && !fields.contains("S")
                && !fields.contains("s");
    }
}

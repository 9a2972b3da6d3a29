package hakoiri.formats;

import java.util.List;
import java.util.regex.Pattern;

/** Decides whether a board's first line is its name or its first row. */
final class TitleDetector {
    private static final Pattern SMALL_WORD = Pattern.compile("(\\p{Ll})(?!\\1)\\p{Ll}");
    private static final Pattern DOUBLED_LETTERS = Pattern.compile("(?:[^a-z]|([a-z])\\1++)*+");
    private static final Pattern CAPITALISED = Pattern.compile("\\p{Lu}\\p{Ll}{2}");
    private static final Pattern PLAIN_WORDS = Pattern.compile("\\p{Lu}\\p{Ll}{3,}+(?: [^#*.]*)?");
    private static final Pattern WORD = Pattern.compile("(\\p{L})(?!\\1)(\\p{L})(?!\\2)\\p{L}");
    private static final Pattern TWO_LETTERS = Pattern.compile("\\p{L}\\p{L}");
    private static final Pattern FOREIGN = Pattern.compile("[^A-Za-z0-9#*.\\-\\s,;\"]");
    private static final Pattern SMALL_LETTER = Pattern.compile("[a-z]");
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final Pattern PIECE_LETTER = Pattern.compile("[A-RT-Za-rt-z]");
    private static final Pattern PIECE_DIGIT = Pattern.compile("[1-9]");
    private static final Pattern ZERO_IS_WALL = Pattern.compile("\\.|\\S +\\S");

    private TitleDetector() {}

    /** Whether a line is clearly a name, whatever the lines under it are. */
    static boolean isPlainlyWords(SourceLine line) {
        return PLAIN_WORDS.matcher(line.bare()).matches() && has(SMALL_WORD, line.text());
    }

    /** A first guess, made before it is known which lines are the grid. */
    static boolean isLikelyName(SourceLine line) {
        SourceLine next = line.next();
        return has(CAPITALISED, line.text()) || (next != null && next.isWall() && has(WORD, line.text()));
    }

    /** Whether the first line of a typed grid, blank ones aside, is its name. */
    static boolean hasName(GridText grid) {
        List<SourceLine> lines =
                grid.lines().stream().dropWhile(SourceLine::isBlank).toList();
        if (lines.size() < 2 || grid.isArray() || lines.get(0).size().isPresent()) {
            return false;
        }
        boolean isAboveSize = lines.get(1).size().isPresent() && lines.size() > 2;
        return new GridText(lines).below(1).isArray()
                || isName(lines.get(0), lines.subList(isAboveSize ? 2 : 1, lines.size()));
    }

    /** Whether the first line could be a name above another format's grid. Whether the rest then fits will decide. */
    static boolean mayHaveName(GridText grid) {
        if (grid.lines().size() < 2 || grid.isArray()) {
            return false;
        }
        String first = grid.lines().get(0).bare();
        String second = grid.lines().get(1).bare();
        boolean isWords =
                first.matches(".*\\p{Ll}{2}.*") && !first.matches("[A-Zox.]+") && !second.matches(".*[a-np-uw-z].*");
        return first.codePoints().anyMatch(Character::isLetter)
                && (first.length() != second.length() || isWords || hasName(grid));
    }

    private static boolean isName(SourceLine line, List<SourceLine> below) {
        List<SourceLine> rows = below.stream().filter(row -> !row.isBlank()).toList();
        if (rows.isEmpty() || line.isWall() || line.holdsOnly("Ss0\"" + SourceLine.SEPARATORS)) {
            return false;
        }
        return standsApart(line, below) || standsAboveWall(rows) || couldNotBeRow(line, rows);
    }

    /** Whether an empty line follows this line, in a grid that is not double-spaced. */
    private static boolean standsApart(SourceLine line, List<SourceLine> below) {
        return isFollowedByEmptyLine(line)
                && below.subList(0, below.size() - 1).stream().anyMatch(row -> !isFollowedByEmptyLine(row));
    }

    private static boolean isFollowedByEmptyLine(SourceLine line) {
        SourceLine next = line.next();
        while (next != null && (next.isComment() || next.isHeader())) {
            next = next.next();
        }
        return next != null && next.text().isEmpty();
    }

    private static boolean standsAboveWall(List<SourceLine> rows) {
        SourceLine top = rows.get(0);
        SourceLine bottom = rows.get(rows.size() - 1);
        boolean isOfZeros =
                top.bare().matches("0{3,}") && bottom.bare().matches("0[0Ss ]+") && anyHas(ZERO_IS_WALL, rows);
        boolean hasSides = rows.stream()
                                .filter(row ->
                                        row.bare().startsWith("#") || row.bare().startsWith("*"))
                                .count()
                        * 2
                > rows.size();
        return rows.size() >= 3 && (isOfZeros || (top.isWall() && bottom.isWall() && hasSides));
    }

    private static boolean couldNotBeRow(SourceLine line, List<SourceLine> rows) {
        String text = line.bare();
        if (CellParser.isSeparated(rows) && rows.size() > 1) {
            return has(TWO_LETTERS, text) && !line.holdsOnly("Ss ") && (has(SMALL_WORD, text) || has(WORD, text));
        }
        int width = rows.stream()
                .mapToInt(row -> row.text().stripTrailing().length())
                .max()
                .orElse(0);
        if (text.length() <= width + 1 && sharesCapital(line.text(), rows.get(0).text())) {
            return false;
        }
        boolean isShortWord =
                text.matches("\\p{Lu}\\p{Ll}( .*)?") && !rows.get(0).text().startsWith(text.substring(0, 1));
        if ((isShortWord || has(SMALL_WORD, text)) && !anyHas(SMALL_LETTER, rows)) {
            return !DOUBLED_LETTERS.matcher(text).matches();
        }
        return has(WORD, text) && isOutOfPlace(text, rows, width);
    }

    /** Whether the line is too wide for the grid, or has kinds of character that the grid does not have. */
    private static boolean isOutOfPlace(String text, List<SourceLine> rows, int width) {
        boolean hasDoorOnRight =
                rows.stream().anyMatch(row -> row.text().stripTrailing().matches("(?i).{" + (width - 1) + "}s"));
        return has(FOREIGN, text)
                || text.length() > width + (hasDoorOnRight ? 0 : 2)
                || !anyHas(PIECE_LETTER, rows)
                || (has(CAPITALISED, text) && !anyHas(CAPITAL, rows))
                || (has(PIECE_DIGIT, text) && !anyHas(PIECE_DIGIT, rows));
    }

    /**
     * Whether a piece seems to continue from the line into the row below. The first column is ignored, because a name
     * also starts with a capital.
     */
    private static boolean sharesCapital(String line, String below) {
        for (int i = 1; i < Math.min(line.length(), below.length()); i++) {
            if (line.charAt(i) == below.charAt(i) && Character.isUpperCase(line.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean has(Pattern pattern, String text) {
        return pattern.matcher(text).find();
    }

    private static boolean anyHas(Pattern pattern, List<SourceLine> rows) {
        return rows.stream().anyMatch(row -> has(pattern, row.text()));
    }
}

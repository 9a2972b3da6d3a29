package hakoiri.formats;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a line of a level file is. It is decided once, when the line is cut from the text. */
enum LineKind {
    /** No characters at all. */
    EMPTY,
    /** Only spaces and separators. It looks empty, but in a typed grid it may be a row of empty cells. */
    BLANK,
    /** A line that belongs to no board, such as a comment of the notation or a paragraph of {@code #} comments. */
    COMMENT,
    /** Any other {@code #} comment. It stays with its board, since a typed board may take it for a name or a row. */
    HASH_COMMENT,
    HEADER,
    /** The header at which a goal's grid begins. */
    GOAL,
    /** A whole board on one line, unless it turns out to be a row of a wide grid. */
    BOARD,
    /** A row, a name, a size or a count. Only the lines round it can tell which. */
    ROW;

    /** Text that a row of pieces is not taken for: a capitalised word, two words, or a sign that is no cell. */
    private static final Pattern SENTENCE =
            Pattern.compile("#++ (?:.*?(?:\\p{Lu}\\p{Ll}{2}|\\p{L}{3} \\p{L}{3}|[^\\w\\s#*.,;\"-])| *+--)");

    private static final Pattern WORD = Pattern.compile("#++ .*?(\\p{L})(?!\\1)(\\p{L})(?!\\2)\\p{L}");

    /** A row ends in a wall or a door, or has empty cells. One dot after a space is more likely punctuation. */
    private static final Pattern WALLED_ROW = Pattern.compile("#.*[#*S][\\s,;\"]*+|#(?! [^.]*+\\.[^.]*+$).*\\..*");

    /** The beginning of a run, and of each line, is enough to tell. */
    private static final int MOST_LINES = 100;

    private static final int MOST_CHARACTERS = 400;

    /** The kind of a line that does not begin with {@code #}. */
    static LineKind of(SourceLine line) {
        String text = line.text().strip();
        if (line.isBlank()) {
            return line.text().isEmpty() ? EMPTY : BLANK;
        }
        // Markdown fences, and the sep= line that some spreadsheets write, are passed over like comments.
        if (line.isRemark()
                || text.startsWith("```")
                || text.startsWith("//")
                || (text.length() == 5 && text.startsWith("sep="))) {
            return COMMENT;
        }
        return HeaderParser.kindOf(line).orElseGet(() -> OneLineBoards.isBoard(line) ? BOARD : ROW);
    }

    /**
     * The kind of all the lines in a run that begin with {@code #}. They are comments unless one looks like a row of a
     * walled grid. A solid line of {@code #} could be either, and is a comment only beside words.
     */
    static LineKind ofHashRun(Stream<String> run, boolean isParagraph) {
        List<String> lines = run.limit(MOST_LINES)
                .map(line -> line.substring(0, Math.min(line.length(), MOST_CHARACTERS))
                        .strip())
                .toList();
        List<Integer> wallLengths = lines.stream()
                .filter(line -> line.length() > 2 && isBare(line))
                .map(String::length)
                .toList();
        boolean hasWords = false;
        for (String line : lines) {
            if (SENTENCE.matcher(line).lookingAt()
                    || (WORD.matcher(line).lookingAt() && !wallLengths.contains(line.length()))) {
                hasWords = true;
            } else if (!isBare(line) && WALLED_ROW.matcher(line).matches()) {
                return ROW;
            }
        }
        if (!wallLengths.isEmpty() && !hasWords) {
            return ROW;
        }
        return isParagraph && lines.size() > 1 ? COMMENT : HASH_COMMENT;
    }

    private static boolean isBare(String line) {
        return line.chars().allMatch(c -> c == '#');
    }
}

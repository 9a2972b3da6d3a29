package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of the input, with the tests that need no other line.
 *
 * @param source the whole text, whose lines are extracted only when they are needed
 */
record SourceLine(String file, String source, int offset, int number, String text, LineKind kind) {
    static final String SEPARATORS = " \t,;";

    private static final Pattern SEMICOLON_ROW = Pattern.compile("(?:; *+(?:\"?+(?:[0-9]++|[^; ])\"?+ *+)?+){2,}+");
    private static final Pattern ROW_OF_TILES = Pattern.compile("(?=.*[0-9])[0-9\\s,;\"]*+.?[0-9\\s,;\"]*+");
    private static final Pattern SIZE = Pattern.compile("\\s*+([0-9]{1,4})[\\s,;xX×]++([0-9]{1,4})[\\s,;]*+");

    /** A first line that gives the rows and columns. */
    record SizeHeader(int rows, int columns) {}

    /** The lines of a text in which each ends in a line feed. */
    static Stream<SourceLine> allOf(String file, String source) {
        return Stream.iterate(lineAt(file, source, 0, 1, null), Objects::nonNull, SourceLine::next);
    }

    private static @Nullable SourceLine lineAt(
            String file, String source, int offset, int number, @Nullable SourceLine above) {
        if (offset >= source.length()) {
            return null;
        }
        SourceLine line = new SourceLine(file, source, offset, number, textAt(source, offset), LineKind.ROW);
        LineKind kind;
        if (!line.startsWithHash()) {
            kind = LineKind.of(line);
        } else if (above != null && above.startsWithHash()) {
            kind = above.kind;
        } else {
            kind = line.kindOfHashRun(above == null || above.isBlank());
        }
        return kind == line.kind ? line : new SourceLine(file, source, offset, number, line.text, kind);
    }

    private static String textAt(String source, int offset) {
        int end = source.indexOf('\n', offset);
        return source.substring(offset, end < 0 ? source.length() : end);
    }

    /** The lines that begin with # from here on are all comments or all rows. */
    private LineKind kindOfHashRun(boolean opensParagraph) {
        int end = offset;
        while (end < source.length() && textAt(source, end).stripLeading().startsWith("#")) {
            end = Math.min(source.length(), end + textAt(source, end).length() + 1);
        }
        return LineKind.ofHashRun(
                source.substring(offset, end).lines(),
                opensParagraph && textAt(source, end).isBlank());
    }

    boolean startsWithHash() {
        return text.startsWith("#", indent());
    }

    @Nullable
    SourceLine next() {
        return lineAt(file, source, offset + text.length() + 1, number + 1, this);
    }

    /** This line and those that follow it. */
    Stream<SourceLine> andBelow() {
        return Stream.iterate(this, Objects::nonNull, SourceLine::next);
    }

    /** The line with spaces in place of the characters between two indices, so that the others keep their columns. */
    SourceLine erased(int from, int to) {
        return withText(text.substring(0, from) + " ".repeat(to - from) + text.substring(to));
    }

    SourceLine withText(String other) {
        return new SourceLine(file, source, offset, number, other, kind);
    }

    InputError.Place at(int index) {
        return new InputError.Place(file, number, index + 1, text);
    }

    /** The place of the first thing on the line. */
    InputError.Place start() {
        return at(isBlank() ? 0 : indent());
    }

    int indent() {
        return text.length() - text.stripLeading().length();
    }

    /** Whether there are only spaces and separators here, if anything. */
    boolean isBlank() {
        return holdsOnly(SEPARATORS);
    }

    /** Whether this is a spreadsheet's empty row: separators, and nothing between them. */
    boolean isSpacer() {
        return isBlank() && !holdsOnly(" ");
    }

    boolean isComment() {
        return kind == LineKind.COMMENT;
    }

    boolean isHashComment() {
        return kind == LineKind.HASH_COMMENT;
    }

    boolean isBoard() {
        return kind == LineKind.BOARD;
    }

    boolean isHeader() {
        return kind == LineKind.HEADER || kind == LineKind.GOAL;
    }

    /** Whether a goal's grid begins here. A line that only names a goal is a header like any other. */
    boolean isGoal() {
        return kind == LineKind.GOAL;
    }

    /** Whether it is neither empty nor a comment, and so belongs to a board. */
    boolean isContent() {
        return !text.isEmpty() && !isComment();
    }

    /** Whether this is a comment in the notation's own form. */
    boolean isRemark() {
        String bare = text.strip();
        return bare.startsWith("; ") && !SEMICOLON_ROW.matcher(bare).matches();
    }

    /** A # that stands first or after numbers may start a comment. In a row with a door it is a wall. */
    SourceLine withoutHashComment() {
        int hash = text.indexOf('#');
        if (hash < 0 || (!isHashComment() && holdsOnly("0123456789#.Ss" + SEPARATORS) && holdsAny("Ss"))) {
            return this;
        }
        SourceLine before = erased(hash, text.length());
        return before.isBlank() || before.isRowOfTiles() ? before : this;
    }

    /** Whether there are numbers here, and nothing else. */
    boolean isNumbers() {
        return holdsOnly("0123456789\"" + SEPARATORS) && !bare().isEmpty();
    }

    /** Whether there are numbers here, and at most one other character, which may be the gap. */
    boolean isRowOfTiles() {
        return ROW_OF_TILES.matcher(text).matches();
    }

    /** Whether this could be the top or the bottom of a drawn wall. */
    boolean isWall() {
        return !isHashComment()
                && holdsOnly("#*Ss.\"" + SEPARATORS)
                && (bare().startsWith("#") || bare().startsWith("*"))
                && bare().length() > 2;
    }

    Optional<SizeHeader> size() {
        Matcher size = SIZE.matcher(text.replace("\"", ""));
        return size.matches()
                ? Optional.of(new SizeHeader(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))))
                : Optional.empty();
    }

    /** The text without the separators and quotes that a spreadsheet puts round a lone cell. */
    String bare() {
        return bare(SEPARATORS);
    }

    /** Like {@link #bare()}, where only these characters are padding. */
    String bare(String padding) {
        int from = 0;
        int to = text.length();
        while (from < to && padding.indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && padding.indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        boolean isQuoted = to - from >= 2 && text.charAt(from) == '"' && text.charAt(to - 1) == '"';
        return isQuoted ? text.substring(from + 1, to - 1).replace("\"\"", "\"") : text.substring(from, to);
    }

    boolean holdsAny(String wanted) {
        return wanted.chars().anyMatch(c -> text.indexOf(c) >= 0);
    }

    boolean holdsOnly(String allowed) {
        for (int i = 0; i < text.length(); i++) {
            if (allowed.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}

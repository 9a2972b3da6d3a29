package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of the input, with the tests that need no other line. */
record SourceLine(Source source, int offset, int number, String text) {
    static final String SEPARATORS = " \t,;";

    private static final Pattern SEMICOLON_ROW = Pattern.compile("(?:; *+(?:\"?+(?:[0-9]++|[^; ])\"?+ *+)?+){2,}+");
    private static final Pattern SIZE = Pattern.compile("\\s*+([0-9]{1,4})[\\s,;xX×]++([0-9]{1,4})[\\s,;]*+");

    /** A first line that gives the rows and columns. */
    record Size(int rows, int columns) {}

    @Nullable
    SourceLine next() {
        return source.lineAt(offset + text.length() + 1, number + 1);
    }

    InputError.Place at(int index) {
        return new InputError.Place(source.name(), number, index + 1, text);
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

    /** Whether this is a comment, a Markdown fence, or the {@code sep=} line that some spreadsheets write. */
    boolean isComment() {
        String bare = text.strip();
        return isRemark() || bare.startsWith("```") || (text.length() == 5 && text.startsWith("sep="));
    }

    /** Whether this is a comment in the notation's own form. */
    boolean isRemark() {
        String bare = text.strip();
        return bare.startsWith("; ") && !SEMICOLON_ROW.matcher(bare).matches();
    }

    /** Whether this could be the top or the bottom of a drawn wall. */
    boolean isWall() {
        return holdsOnly("#*Ss.\"" + SEPARATORS)
                && (bare().startsWith("#") || bare().startsWith("*"))
                && bare().length() > 2;
    }

    Optional<Size> size() {
        Matcher size = SIZE.matcher(text.replace("\"", ""));
        return size.matches()
                ? Optional.of(new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))))
                : Optional.empty();
    }

    /** The text without the separators and quotes that a spreadsheet puts round a lone cell. */
    String bare() {
        int from = 0;
        int to = text.length();
        while (from < to && SEPARATORS.indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && SEPARATORS.indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        boolean isQuoted = to - from >= 2 && text.charAt(from) == '"' && text.charAt(to - 1) == '"';
        return isQuoted ? text.substring(from + 1, to - 1).replace("\"\"", "\"") : text.substring(from, to);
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

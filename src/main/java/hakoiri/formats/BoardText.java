package hakoiri.formats;

import hakoiri.level.notation.Headers;
import hakoiri.text.InputError;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one board. A line is the place of its first character, whose excerpt is its text. The lines are cut into
 * cells only when a format asks for them, so that a file of many boards opens quickly.
 */
final class BoardText {
    /** More than the largest box needs, even as an array. */
    private static final int MAX_CHARACTERS = 50_000;

    private static final Pattern HEADER = Pattern.compile("(?is)[\\s\"]*+(title|credit|metric|par) *+:[\\s,;\"]*+(.*)");

    private final List<InputError.Place> headerLines;
    private final Optional<String> name;
    private final List<InputError.Place> lines;
    private final Optional<BoardText> goal;
    private @Nullable CellRows cells;
    private Optional<ForeignFormats.Match> match = Optional.empty();
    private boolean isMatched;

    BoardText(List<InputError.Place> allLines) {
        this(
                allLines.stream().filter(BoardText::isHeader).toList(),
                Optional.empty(),
                allLines.stream().filter(line -> !isHeader(line)).toList(),
                Optional.empty());
    }

    private BoardText(
            List<InputError.Place> headerLines,
            Optional<String> name,
            List<InputError.Place> lines,
            Optional<BoardText> goal) {
        this.headerLines = headerLines;
        this.name = name;
        this.lines = lines;
        this.goal = goal;
    }

    /** Whether a line is one of the headers that go with any format. */
    static boolean isHeader(InputError.Place line) {
        return line.excerpt().contains(":") && HEADER.matcher(line.excerpt()).matches();
    }

    /** The lines without the headers and the name. */
    List<InputError.Place> lines() {
        return lines;
    }

    InputError.Place start() {
        return lines.isEmpty() ? headerLines.get(0) : lines.get(0);
    }

    Optional<String> name() {
        return name;
    }

    Optional<BoardText> goal() {
        return goal;
    }

    boolean hasHeaders() {
        return !headerLines.isEmpty();
    }

    BoardText withGoal(BoardText second) {
        return new BoardText(headerLines, name, lines, Optional.of(second));
    }

    boolean holdsLine(int number) {
        return (!lines.isEmpty()
                        && lines.get(0).line() <= number
                        && number <= lines.get(lines.size() - 1).line())
                || goal.filter(second -> second.holdsLine(number)).isPresent();
    }

    /** A drawn wall, or a header about pieces or goals, shows that a board is in our own notation. */
    boolean mayBeForeign() {
        return isOfBoardSize()
                && (ArrayParser.isArray(lines)
                        || lines.stream()
                                .map(InputError.Place::excerpt)
                                .noneMatch(line -> line.contains("#") || line.contains("*") || line.contains(":")));
    }

    boolean isArray() {
        return isOfBoardSize() && ArrayParser.isArray(lines);
    }

    private boolean isOfBoardSize() {
        return !lines.isEmpty()
                && lines.stream().mapToInt(line -> line.excerpt().length()).sum() <= MAX_CHARACTERS;
    }

    /** The cells of the lines. An array that is not well formed has none. */
    CellRows cells() {
        if (cells == null) {
            try {
                cells = isArray() ? ArrayParser.parse(lines) : CellRows.of(lines);
            } catch (InputError reportedByArrayEntry) {
                cells = new CellRows(List.of());
            }
        }
        return cells;
    }

    /** The format that fits best. It is asked for several times, and found only once. */
    Optional<ForeignFormats.Match> match() {
        if (!isMatched) {
            match = ForeignFormats.match(this);
            isMatched = true;
        }
        return match;
    }

    /** This text with its first line as its name, unless that line could be a row, a header or a declaration. */
    Optional<BoardText> withFirstLineAsName() {
        if (lines.size() < 2 || name.isPresent() || !isOfBoardSize()) {
            return Optional.empty();
        }
        String first = bare(lines.get(0).excerpt());
        String second = bare(lines.get(1).excerpt());
        boolean isWords = first.matches(".*\\p{Ll}{2}.*") && !first.matches("[A-Zox.]+");
        boolean isName = first.codePoints().anyMatch(Character::isLetter)
                && !first.matches("[A-Za-z-]+ *:.*|.*[=#].*")
                && (first.length() != second.length() || (isWords && !second.matches(".*[a-np-uw-z].*")));
        return isName
                ? Optional.of(new BoardText(headerLines, Optional.of(first), lines.subList(1, lines.size()), goal))
                : Optional.empty();
    }

    Headers headers() throws InputError {
        Headers headers = new Headers();
        for (InputError.Place line : headerLines) {
            Matcher header = HEADER.matcher(line.excerpt());
            if (header.matches()) {
                String key = header.group(1).toLowerCase(Locale.ROOT);
                headers.add(new Headers.Header(key, bare(header.group(2)), line.atColumn(header.start(2) + 1)), line);
            }
        }
        return headers;
    }

    /** The text without the blanks, separators and quotes that a spreadsheet puts round it. */
    static String bare(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && " \t,;\"".indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && " \t,;\"".indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        return text.substring(from, to);
    }
}

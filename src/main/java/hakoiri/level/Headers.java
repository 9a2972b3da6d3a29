package hakoiri.level;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code key: value} lines of one level. */
final class Headers {
    private static final List<String> KEYS =
            List.of("title", "credit", "maiden", "singles", "metric", "par", "gates", "goal");
    private static final Pattern HEADER = Pattern.compile("(?s)([A-Za-z]{1,12}) *:(.*)");
    private static final int LONGEST_TEXT = 200;

    record Header(String key, String value, InputError.Place place) {}

    private final Map<String, Header> headers = new HashMap<>();

    static boolean isHeader(SourceLine line) {
        return parse(line).filter(header -> KEYS.contains(header.key())).isPresent();
    }

    static boolean opensHeader(String word) {
        return word.contains(":")
                && KEYS.contains(word.substring(0, word.indexOf(':')).toLowerCase(Locale.ROOT));
    }

    static boolean isGoal(SourceLine line) {
        return parse(line).filter(header -> header.key().equals("goal")).isPresent();
    }

    private static Optional<Header> parse(SourceLine line) {
        if (line.text().indexOf(':') < 0) {
            return Optional.empty();
        }
        Matcher header = HEADER.matcher(line.bare());
        if (!header.matches()) {
            return Optional.empty();
        }
        // A spreadsheet may have put the value in the next cell.
        String value = header.group(2).replaceFirst("^[\\s,;]+", "");
        int column = value.isEmpty() ? line.indent() : Math.max(0, line.text().lastIndexOf(value));
        return Optional.of(new Header(header.group(1).toLowerCase(Locale.ROOT), value, line.at(column)));
    }

    /** Refuses what is shaped like a header but is none, which would otherwise pass for the board's name. */
    static void refuseMisspelt(SourceLine line) throws InputError {
        Optional<Header> header = parse(line);
        if (header.isPresent()) {
            String key = header.get().key();
            if (line.bare().startsWith(key) || KEYS.stream().anyMatch(known -> isNear(key, known))) {
                throw line.start().error("input.unknownHeader", key, String.join(", ", KEYS));
            }
        }
    }

    /** One letter missing, added or changed, or two swapped. */
    private static boolean isNear(String a, String b) {
        int same = 0;
        while (same < Math.min(a.length(), b.length()) && a.charAt(same) == b.charAt(same)) {
            same++;
        }
        int tail = Math.max(a.length(), b.length()) - same - (a.length() == b.length() ? 2 : 1);
        return b.length() > 4
                && Math.abs(a.length() - b.length()) <= 1
                && a.endsWith(b.substring(b.length() - Math.max(0, tail)));
    }

    void add(SourceLine line) throws InputError {
        Header header = parse(line).orElseThrow();
        if (headers.put(header.key(), header) != null) {
            throw line.start().error("input.headerTwice", header.key());
        }
        if (header.key().equals("goal") && !header.value().isEmpty()) {
            throw header.place().error("input.goalValue");
        }
    }

    Optional<Header> get(String key) {
        return Optional.ofNullable(headers.get(key));
    }

    Level level(String fallbackTitle, Puzzle puzzle) throws InputError {
        String title = text("title");
        return new Level(title.isEmpty() ? shown(fallbackTitle) : title, text("credit"), metric(puzzle), par(), puzzle);
    }

    private String text(String key) {
        return shown(get(key).map(Header::value).orElse(""));
    }

    private static String shown(String text) {
        String plain = Text.plain(text).strip();
        return plain.codePointCount(0, plain.length()) <= LONGEST_TEXT
                ? plain
                : plain.substring(0, plain.offsetByCodePoints(0, LONGEST_TEXT - 1)) + "…";
    }

    private Metric metric(Puzzle puzzle) throws InputError {
        Header header = headers.get("metric");
        if (header == null) {
            return puzzle.metrics().get(0);
        }
        List<String> known = puzzle.metrics().stream().map(Metric::id).toList();
        return Metric.ofId(header.value())
                .filter(puzzle.metrics()::contains)
                .orElseThrow(() -> header.place()
                        .error("input.metric", InputError.quote(header.value()), String.join(", ", known)));
    }

    private OptionalInt par() throws InputError {
        Header header = headers.get("par");
        if (header == null || header.value().isEmpty()) {
            return OptionalInt.empty();
        }
        if (!header.value().matches("[0-9]{1,9}")) {
            throw header.place().error("input.par", InputError.quote(header.value()));
        }
        return OptionalInt.of(Integer.parseInt(header.value()));
    }
}

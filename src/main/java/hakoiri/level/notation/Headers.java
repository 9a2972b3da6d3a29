package hakoiri.level.notation;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.InputError;
import hakoiri.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** The {@code key: value} lines of one level. The strict reader and the importer both collect them here. */
public final class Headers {
    /** The headers that every kind of puzzle may have. */
    public static final List<String> COMMON_KEYS = List.of("title", "credit", "metric", "par");

    private static final int LONGEST_TEXT = 200;

    /** One header line. The place is that of its value. */
    public record Header(String key, String value, InputError.Place place) {}

    private final Map<String, Header> headers = new HashMap<>();

    /** Adds a header. If its key was given before, the error points at {@code line}. */
    public void add(Header header, InputError.Place line) throws InputError {
        if (headers.put(header.key(), header) != null) {
            throw line.error("input.headerTwice", header.key());
        }
    }

    public Optional<Header> get(String key) {
        return Optional.ofNullable(headers.get(key));
    }

    /** Changes the value of a header, if it is present. */
    public void replaceValue(String key, UnaryOperator<String> change) {
        get(key).ifPresent(old -> headers.put(key, new Header(key, change.apply(old.value()), old.place())));
    }

    public String title(String fallback) {
        return text("title").isEmpty() ? printable(fallback) : text("title");
    }

    public String credit() {
        return text("credit");
    }

    private String text(String key) {
        return printable(get(key).map(Header::value).orElse(""));
    }

    /** Removes control characters and shortens a long text, so that it is safe to show. */
    private static String printable(String text) {
        String plain = Text.plain(text).strip();
        return plain.codePointCount(0, plain.length()) <= LONGEST_TEXT
                ? plain
                : plain.substring(0, plain.offsetByCodePoints(0, LONGEST_TEXT - 1)) + "…";
    }

    public Metric metric(Puzzle puzzle) throws InputError {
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

    public OptionalInt par() throws InputError {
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

package hakoiri.formats;

import hakoiri.blocks.tiles.TileGoal;
import hakoiri.level.notation.Headers;
import hakoiri.text.InputError;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Recognises header lines as people type them: in any case, indented, or spread over a spreadsheet's cells. */
final class HeaderParser {
    private static final List<String> KEYS =
            List.of("title", "credit", "maiden", "singles", "metric", "par", "gates", "lengthwise", "goal-by", "goal");
    private static final List<String> FREE_TEXT_KEYS = List.of("title", "credit");
    private static final Pattern HEADER = Pattern.compile("(?s)([A-Za-z]{1,12}(?:-[bB][yY])?) *:(.*)");

    /** A goal's grid follows below, or begins on the same line with a bracket, a tile or the gap. */
    private static final Pattern GOAL_GRID = Pattern.compile("(?s)|[\\[{(].*|.?[\\s,;]*+[0-9].*");

    private HeaderParser() {}

    /** Whether a line is the header of a goal's grid or another header. It is empty if the line is no header. */
    static Optional<LineKind> kindOf(SourceLine line) {
        return parse(line)
                .filter(header -> KEYS.contains(header.key()))
                .map(header -> header.key().equals("goal")
                                && GOAL_GRID.matcher(header.value()).matches()
                        ? LineKind.GOAL
                        : LineKind.HEADER);
    }

    static boolean opensHeader(String word) {
        return word.contains(":")
                && KEYS.contains(word.substring(0, word.indexOf(':')).toLowerCase(Locale.ROOT));
    }

    /** The key of a line that is a header. */
    static String keyOf(SourceLine line) {
        return parse(line).orElseThrow().key();
    }

    static boolean hasKey(SourceLine line, String key) {
        return parse(line).filter(header -> header.key().equals(key)).isPresent();
    }

    /** The tiles that follow {@code goal:} on its own line, if any do. */
    static Optional<SourceLine> goalRowIn(SourceLine line) {
        return Optional.of(line.erased(0, line.text().indexOf(':') + 1))
                .filter(row -> !parse(line).orElseThrow().value().isEmpty());
    }

    private static Optional<Headers.Header> parse(SourceLine line) {
        return parse(line, SourceLine.SEPARATORS);
    }

    private static Optional<Headers.Header> parse(SourceLine line, String padding) {
        if (line.text().indexOf(':') < 0) {
            return Optional.empty();
        }
        Matcher header = HEADER.matcher(line.bare(padding));
        if (!header.matches()) {
            return Optional.empty();
        }
        // A spreadsheet may have put the value in the next cell, unless quotes show that both are in one.
        String value =
                header.group(2).replaceFirst(line.text().startsWith("\"") ? "^\\s+" : "^[\\s" + padding + "]+", "");
        int column = value.isEmpty() ? line.indent() : Math.max(0, line.text().lastIndexOf(value));
        return Optional.of(new Headers.Header(header.group(1).toLowerCase(Locale.ROOT), value, line.at(column)));
    }

    /** What may pad a title. A comma or a semicolon does so only if the rows have it too, and is otherwise text. */
    static String paddingBeside(List<SourceLine> lines) {
        return Stream.of(",", ";")
                .filter(separator -> lines.stream()
                        .anyMatch(line -> line.holdsAny(separator) && !line.isComment() && !line.isHeader()))
                .collect(Collectors.joining("", " \t", ""));
    }

    /** Refuses a line that looks like a misspelt header. It would otherwise be taken for the board's name. */
    static void refuseMisspelt(SourceLine line) throws InputError {
        Optional<Headers.Header> header = parse(line);
        if (header.isPresent() && !ArrayParser.opensArray(line)) {
            String key = header.get().key();
            if (line.bare().startsWith(key) || KEYS.stream().anyMatch(known -> isNear(key, known))) {
                throw line.start().error("input.unknownHeader", key, String.join(", ", KEYS));
            }
        }
    }

    /** Whether two words differ by a typing error, such as one letter missing, added or changed, or two swapped. */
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

    /** Adds the header of one of a board's lines. */
    static void addTo(Headers headers, SourceLine line, List<SourceLine> board) throws InputError {
        Headers.Header header = parse(line).orElseThrow();
        if (FREE_TEXT_KEYS.contains(header.key()) && line.holdsAny(",;")) {
            header = parse(line, paddingBeside(board)).orElse(header);
        }
        headers.add(header, line.start());
        if (header.key().equals("goal")
                && !line.isGoal()
                && TileGoal.named(header.value()).isEmpty()) {
            throw header.place().error("input.goalValue", InputError.quote(header.value()));
        }
    }
}

package hakoiri.store;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The header and trailer of every stored file. The first line gives its kind and format version. The last line is {@code end},
 * which shows that the file was not truncated.
 */
final class StoredFormat {

    /** The kinds that have a version after the first. Each only adds to the one before, so one reader serves all. */
    private static final Map<String, Integer> NEWEST = Map.of("game", 2, "scores", 2, "draft", 2);

    private static final String END = "end";

    /** A line of the body. */
    record BodyLine(String text, InputError.Place place) {
        InputError damaged() {
            return new InputError(place, Phrase.of("stored.damaged"));
        }

        /** Matches the whole line against a pattern, or reports the file as damaged. */
        Matcher match(Pattern pattern) throws InputError {
            Matcher matcher = pattern.matcher(text);
            if (!matcher.matches()) {
                throw damaged();
            }
            return matcher;
        }
    }

    private StoredFormat() {}

    static String wrap(String kind, List<String> body) {
        return wrap(kind, NEWEST.getOrDefault(kind, 1), body);
    }

    static String wrap(String kind, int version, List<String> body) {
        StringBuilder text = new StringBuilder("hakoiri " + kind + " " + version + "\n");
        for (String line : body) {
            text.append(line).append('\n');
        }
        return text.append(END).append('\n').toString();
    }

    static boolean holds(String kind, String text) {
        return version(kind, text).isPresent();
    }

    private static OptionalInt version(String kind, String text) {
        Matcher first = Pattern.compile("\uFEFF?\\s*hakoiri " + kind + " ([1-9][0-9]{0,8}) *(?:\\R|$)")
                .matcher(text);
        return first.lookingAt() ? OptionalInt.of(Integer.parseInt(first.group(1))) : OptionalInt.empty();
    }

    static List<BodyLine> unwrap(String kind, String name, String text) throws InputError {
        List<BodyLine> rows = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isBlank()) {
                rows.add(
                        new BodyLine(lines.get(i).stripTrailing(), new InputError.Place(name, i + 1, 1, lines.get(i))));
            }
        }
        OptionalInt version = version(kind, text);
        if (version.isEmpty()) {
            throw new InputError(InputError.Place.wholeOf(name), Phrase.of("stored.damaged"));
        }
        if (version.getAsInt() > NEWEST.getOrDefault(kind, 1)) {
            throw new NewerVersionError(rows.get(0).place());
        }
        if (!rows.get(rows.size() - 1).text().equals(END)) {
            throw new InputError(rows.get(rows.size() - 1).place(), Phrase.of("stored.cutShort"));
        }
        return rows.subList(1, rows.size() - 1);
    }
}

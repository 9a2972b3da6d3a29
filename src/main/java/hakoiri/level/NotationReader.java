package hakoiri.level;

import hakoiri.level.notation.Headers;
import hakoiri.level.notation.Notation;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The strict reader of the clean notation: it reads what {@link LevelWriter} writes, and guesses nothing. Saved games and
 * shipped levels are read only here, so a new guess in the importer can never change them.
 */
public final class NotationReader {
    private static final Pattern HEADER = Pattern.compile("(?s)([a-z-]+):(?: (.*))?");
    private static final String COMMENT = "; ";

    /** The lines of one level. */
    private record LevelLines(List<InputError.Place> headers, List<InputError.Place> body) {}

    private NotationReader() {}

    /** Reads every level of a text. There is at least one. */
    public static List<Level> read(String name, String text) throws InputError {

        List<LevelLines> parts = split(name, text);
        if (parts.isEmpty()) {
            throw InputError.Place.wholeOf(name).error("input.empty");
        }
        List<Level> levels = new ArrayList<>();
        for (LevelLines lines : parts) {
            levels.add(readLevel(lines, Level.defaultTitle(name, levels.size(), parts.size())));
        }
        return levels;
    }

    /** An empty line after a body ends the level. */
    private static List<LevelLines> split(String name, String text) {
        List<LevelLines> parts = new ArrayList<>();
        LevelLines current = null;
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            if (line.isEmpty()) {
                current = current != null && current.body().isEmpty() ? current : null;
            } else if (!line.startsWith(COMMENT)) {
                if (current == null) {
                    current = new LevelLines(new ArrayList<>(), new ArrayList<>());
                    parts.add(current);
                }
                boolean isHeader =
                        current.body().isEmpty() && HEADER.matcher(line).matches();
                (isHeader ? current.headers() : current.body()).add(new InputError.Place(name, number, 1, line));
            }
        }
        return parts;
    }

    private static Level readLevel(LevelLines lines, String defaultTitle) throws InputError {
        if (lines.body().isEmpty()) {
            throw lines.headers().get(0).error("input.noGrid");
        }
        InputError.Place first = lines.body().get(0);
        for (Notation<?> notation : Notations.ALL) {
            if (notation.recognises(first.excerpt())) {
                Headers headers = readHeaders(lines.headers(), notation);
                return Level.of(headers, defaultTitle, notation.read(headers, lines.body()));
            }
        }
        throw first.error("input.notClean");
    }

    private static Headers readHeaders(List<InputError.Place> lines, Notation<?> notation) throws InputError {
        List<String> keys = new ArrayList<>(Headers.COMMON_KEYS);
        keys.addAll(notation.headerKeys());
        Headers headers = new Headers();
        for (InputError.Place line : lines) {
            String text = line.excerpt();
            int colon = text.indexOf(':');
            String key = text.substring(0, colon);
            if (!keys.contains(key)) {
                throw line.error("input.unknownHeader", InputError.quote(key), String.join(", ", keys));
            }
            int valueStart = Math.min(text.length(), colon + 2);
            headers.add(new Headers.Header(key, text.substring(valueStart), line.atColumn(valueStart + 1)), line);
        }
        return headers;
    }
}

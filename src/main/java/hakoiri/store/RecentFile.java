package hakoiri.store;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.level.NotationReader;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the list of recent levels. Each has a line about it, and then its clean notation. */
final class RecentFile {
    private static final String KIND = "recent";
    private static final String LEVEL_PREFIX = "|";
    private static final Pattern HEADING = Pattern.compile("(opened|played)(?: random (.+))?");

    private RecentFile() {}

    static String write(List<RecentLevels.RecentLevel> items) {
        List<String> body = new ArrayList<>();
        for (RecentLevels.RecentLevel item : items) {
            body.add((item.isPlayed() ? "played" : "opened")
                    + (item.recipe().isEmpty() ? "" : " random " + item.recipe()));
            LevelWriter.write(item.level()).lines().forEach(line -> body.add((LEVEL_PREFIX + " " + line).strip()));
        }
        return StoredFormat.wrap(KIND, body);
    }

    static List<RecentLevels.RecentLevel> read(String name, String text) throws InputError {
        List<StoredFormat.BodyLine> rows = StoredFormat.unwrap(KIND, name, text);
        List<RecentLevels.RecentLevel> items = new ArrayList<>();
        int next = 0;
        while (next < rows.size()) {
            StoredFormat.BodyLine heading = rows.get(next++);
            Matcher words = heading.match(HEADING);
            StringBuilder notation = new StringBuilder();
            while (next < rows.size() && rows.get(next).text().startsWith(LEVEL_PREFIX)) {
                notation.append(rows.get(next++).text().replaceFirst("^. ?", ""))
                        .append('\n');
            }
            List<Level> levels = NotationReader.read(name, notation.toString());
            if (levels.size() > 1) {
                throw heading.damaged();
            }
            items.add(new RecentLevels.RecentLevel(
                    levels.get(0), words.group(1).equals("played"), Objects.requireNonNullElse(words.group(2), "")));
        }
        return items;
    }
}

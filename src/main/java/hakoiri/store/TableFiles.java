package hakoiri.store;

import hakoiri.play.Aid;
import hakoiri.play.Score;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the scores file and the settings file. Each line has a key and its value. */
final class TableFiles {
    private static final Pattern SCORE = Pattern.compile("([0-9a-f]{24}) ([0-9]{1,9}) hints ([0-9]{1,9})( solver)?");
    private static final Pattern SETTING = Pattern.compile("([a-z-]+) (.+)");

    private TableFiles() {}

    static Map<String, Score> readScores(String name, String text) throws InputError {
        Map<String, Score> scores = new TreeMap<>();
        for (StoredFormat.Row row : StoredFormat.unwrap("scores", name, text)) {
            Matcher fields = row.match(SCORE);
            Aid aid = new Aid(Integer.parseInt(fields.group(3)), fields.group(4) != null);
            scores.put(fields.group(1), new Score(Integer.parseInt(fields.group(2)), aid));
        }
        return scores;
    }

    static String writeScores(Map<String, Score> scores) {
        List<String> body = new ArrayList<>();
        scores.forEach((level, score) -> body.add(level + " " + score.length() + " hints "
                + score.aid().hints() + (score.aid().solver() ? " solver" : "")));
        return StoredFormat.wrap("scores", body);
    }

    static Map<String, String> readSettings(String name, String text) throws InputError {
        Map<String, String> settings = new TreeMap<>();
        for (StoredFormat.Row row : StoredFormat.unwrap("settings", name, text)) {
            Matcher fields = row.match(SETTING);
            settings.put(fields.group(1), fields.group(2));
        }
        return settings;
    }

    static String writeSettings(Map<String, String> settings) {
        List<String> body = new ArrayList<>();
        settings.forEach((key, value) -> body.add(key + " " + value));
        return StoredFormat.wrap("settings", body);
    }
}

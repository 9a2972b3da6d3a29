package hakoiri.store;

import hakoiri.play.Aid;
import hakoiri.play.Score;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the scores file and the settings file. Each line has a key and its value. */
final class TableFiles {
    private static final Pattern SCORE =
            Pattern.compile("([0-9a-f]{24}) ([0-9]{1,9}) hints " + AidField.PATTERN + "(?: stars (?<stars>[1-3]))?");
    private static final Pattern SETTING = Pattern.compile("([a-z-]+) (.+)");

    private TableFiles() {}

    static Map<String, Score> readScores(String name, String text) throws InputError {
        Map<String, Score> scores = new TreeMap<>();
        for (StoredFormat.BodyLine row : StoredFormat.unwrap("scores", name, text)) {
            Matcher fields = row.match(SCORE);
            Aid aid = AidField.read(fields);
            scores.put(fields.group(1), new Score(Integer.parseInt(fields.group(2)), aid, starsOf(fields, aid)));
        }
        return scores;
    }

    /** Version 1 stored no stars. Its release could show two for a win with hints, so such a win keeps two. */
    private static OptionalInt starsOf(Matcher fields, Aid aid) {
        if (fields.group("stars") != null) {
            return OptionalInt.of(Integer.parseInt(fields.group("stars")));
        }
        return aid.hints() > 0 && aid.guide().isEmpty() ? OptionalInt.of(2) : OptionalInt.empty();
    }

    static String writeScores(Map<String, Score> scores) {
        List<String> body = new ArrayList<>();
        scores.forEach((level, score) -> body.add(level + " " + score.length() + " hints " + AidField.write(score.aid())
                + (score.awarded().isPresent() ? " stars " + score.awarded().getAsInt() : "")));
        return StoredFormat.wrap("scores", body);
    }

    static Map<String, String> readSettings(String name, String text) throws InputError {
        Map<String, String> settings = new TreeMap<>();
        for (StoredFormat.BodyLine row : StoredFormat.unwrap("settings", name, text)) {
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

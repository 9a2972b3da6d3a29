package hakoiri.level;

import hakoiri.text.Phrase;
import hakoiri.text.Resources;
import hakoiri.text.Translation;
import java.util.HashMap;
import java.util.Map;

/**
 * A level's title as a player sees it. The shipped levels have Portuguese titles, which files and JSON keep, and
 * {@code english-titles.txt} gives their English ones.
 */
public final class LevelTitle {
    private static final String SEPARATOR = " = ";
    private static final Map<String, String> ENGLISH = readEnglishTitles();

    private LevelTitle() {}

    public static Phrase of(Level level) {
        return of(level.title());
    }

    /** A title with no translation is the same in both languages. */
    public static Phrase of(String title) {
        return Phrase.of("literal", new Translation(english(title), title));
    }

    public static String english(String title) {
        return ENGLISH.getOrDefault(title, title);
    }

    private static Map<String, String> readEnglishTitles() {
        Map<String, String> titles = new HashMap<>();
        for (String line : Resources.read("level/english-titles.txt").lines().toList()) {
            int at = line.indexOf(SEPARATOR);
            if (at > 0) {
                titles.put(line.substring(0, at), line.substring(at + SEPARATOR.length()));
            }
        }
        return titles;
    }
}

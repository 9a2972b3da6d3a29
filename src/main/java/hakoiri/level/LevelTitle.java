package hakoiri.level;

import hakoiri.text.Phrase;
import hakoiri.text.Resources;
import hakoiri.text.Translation;
import java.util.HashMap;
import java.util.Map;

/**
 * A level's title as a person sees it. The shipped levels have Portuguese titles, which files and JSON keep. Each line of
 * {@code titles.txt} gives one of them, its English, and perhaps the Portuguese that is shown in its place.
 */
public final class LevelTitle {
    private static final Map<String, Translation> SHOWN = readTitles();

    private LevelTitle() {}

    public static Phrase of(Level level) {
        return of(level.title());
    }

    /** The phrase has the stored title as its second value, which is the one that output for programs gives. */
    public static Phrase of(String title) {
        return Phrase.of("level.title", translationOf(title), title);
    }

    /** A title with no translation is the same in both languages. */
    public static Translation translationOf(String title) {
        return SHOWN.getOrDefault(title, new Translation(title, title));
    }

    private static Map<String, Translation> readTitles() {
        Map<String, Translation> titles = new HashMap<>();
        for (String line : Resources.read("level/titles.txt").lines().toList()) {
            String[] fields = line.split(" = ", -1);
            if (fields.length > 1) {
                titles.put(fields[0], new Translation(fields[1], fields.length > 2 ? fields[2] : fields[0]));
            }
        }
        return titles;
    }
}

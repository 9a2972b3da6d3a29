package hakoiri.lesson;

import hakoiri.text.InputError;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One {@code key: value} of a lesson's file.
 *
 * @param key in small letters, with single spaces
 * @param place where the value begins
 */
record LessonField(String key, String value, InputError.Place place) {
    private static final Pattern KEYED = Pattern.compile("\\h*([^:]{1,40}?)\\h*:\\h*(.*)");
    private static final Pattern KNOWN_KEY = Pattern.compile("title|slide|level|search|view|at(?: .*)?");

    /** Byte order marks, empty lines and comments are skipped. An indented line that begins with no key continues the one before. */
    static List<LessonField> allOf(String file, String text) throws InputError {
        List<LessonField> fields = new ArrayList<>();
        int number = 0;
        for (String line : text.replace("\uFEFF", "").lines().toList()) {
            InputError.Place place = new InputError.Place(file, ++number, 1, line);
            String words = tidy(line);
            if (words.isEmpty() || words.startsWith(";")) {
                continue;
            }
            Matcher keyed = KEYED.matcher(line);
            String key = keyed.matches() ? tidy(keyed.group(1)).toLowerCase(Locale.ROOT) : "";
            if (KNOWN_KEY.matcher(key).matches()) {
                fields.add(new LessonField(key, tidy(keyed.group(2)), place.atColumn(keyed.start(2) + 1)));
            } else if (!fields.isEmpty() && tidy(line.substring(0, 1)).isEmpty()) {
                LessonField last = fields.remove(fields.size() - 1);
                last.requireAtMost(SlideBuilder.LONGEST_WORDS);
                fields.add(new LessonField(last.key, tidy(last.value + " " + words), last.place));
            } else {
                throw place.error("lesson.key");
            }
        }
        return fields;
    }

    private static String tidy(String words) {
        return Text.plain(words).replaceAll("\\h+", " ").strip();
    }

    /** Its value, if that is no longer than a slide can show. */
    String requireAtMost(int characters) throws InputError {
        if (value.length() > characters) {
            throw place.error("lesson.long", value.length(), characters);
        }
        return value;
    }

    /** An error in the key. */
    InputError keyError(String reason, Object... values) {
        return place.atColumn(1).error(reason, values);
    }
}

package hakoiri.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.MessageFormat;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;

/** The words of one language. A key with values is a {@link MessageFormat} pattern. */
public final class Text {
    private final Language language;
    private final Properties words;

    /** The language's own word list, and any further ones. */
    public Text(Language language, String... more) {
        this(language, new Properties());
        load(language.tag());
        for (String list : more) {
            load(list + "-" + language.tag());
        }
    }

    private Text(Language language, Properties words) {
        this.language = language;
        this.words = words;
    }

    /**
     * The same words, for output that must never vary. They give a level's title as it is stored, and never quote the
     * operating system, whose reasons are in the language of its locale.
     */
    public Text forPrograms() {
        Properties changed = new Properties(words);
        changed.setProperty("file.system", get("file.failed"));
        changed.setProperty("level.title", "{1}");
        return new Text(language, changed);
    }

    private void load(String list) {
        try {
            words.load(new StringReader(Resources.read("text/" + list + ".properties")));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public Language language() {
        return language;
    }

    public String get(Phrase phrase) {
        return get(phrase.key(), phrase.values().toArray());
    }

    public String get(String key, Object... values) {
        String pattern = requireNonNull(words.getProperty(key), key);
        if (values.length == 0) {
            return pattern;
        }
        Object[] said = new Object[values.length];
        Arrays.setAll(said, i -> inWords(values[i]));
        return new MessageFormat(pattern, language.locale()).format(said);
    }

    private Object inWords(Object value) {
        if (value instanceof Translation translation) {
            return translation.in(language);
        }
        return value instanceof Phrase phrase ? get(phrase) : value;
    }

    /** In small letters and without accents. */
    public static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }

    /** Text from outside, made safe to show: no character is left that steers a terminal or reverses the line. */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder(text);
        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            boolean steersLayout = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if (Character.isISOControl(c) || steersLayout) {
                plain.setCharAt(i, ' ');
            }
        }
        return plain.toString();
    }
}

package hakoiri.text;

import java.util.List;

/** Something to say, before it is put into a language: a key of the word list, and values that may be phrases too. */
public record Phrase(String key, List<Object> values) {
    public static Phrase of(String key, Object... values) {
        return new Phrase(key, List.of(values));
    }

    /** Text that is the same in every language. */
    public static Phrase literal(String text) {
        return of("literal", text);
    }
}

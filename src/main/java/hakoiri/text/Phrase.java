package hakoiri.text;

import java.util.List;

/** Something to say, before it is put into a language: a key of the word list, and values that may be phrases too. */
public record Phrase(String key, List<Object> values) {
    public static Phrase of(String key, Object... values) {
        return new Phrase(key, List.of(values));
    }

    /** Several phrases, at least one, with semicolons between them. */
    public static Phrase joined(List<Phrase> phrases) {
        return phrases.stream()
                .reduce((before, next) -> of("joined", before, next))
                .orElseThrow();
    }

    /** Text that is the same in every language. */
    public static Phrase literal(String text) {
        return of("literal", text);
    }
}

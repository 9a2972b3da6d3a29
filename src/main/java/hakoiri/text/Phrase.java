package hakoiri.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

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

    // The reader keeps its notes in a set, and linking a record's own two methods would slow every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Phrase phrase && key.equals(phrase.key) && values.equals(phrase.values);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + values.hashCode();
    }
}

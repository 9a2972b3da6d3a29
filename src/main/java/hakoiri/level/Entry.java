package hakoiri.level;

import hakoiri.text.Phrase;
import java.util.List;

/** One of the levels in a file. It is read only when asked for, so a bad one spoils no other, and many cost little. */
public interface Entry {
    /**
     * A level as it was understood.
     *
     * @param inferences what the text did not say outright
     */
    record Reading(Level level, List<Phrase> inferences) {}

    /** A level that has been read already. */
    static Entry of(Level level) {
        return new Entry() {
            @Override
            public String fallbackTitle() {
                return level.title();
            }

            @Override
            public Reading read() {
                return new Reading(level, List.of());
            }
        };
    }

    /** What to call it if it has no title, or cannot be read. */
    String fallbackTitle();

    Reading read() throws InputError;

    /** Like {@link #read}, but a board may still lack its door or its maiden. */
    default Level sketch() throws InputError {
        return read().level();
    }
}

package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.Level;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;

/**
 * One of the levels in a file. It is parsed only when it is asked for, so an error in one level does not affect the
 * others, and a file of many levels opens quickly.
 */
public interface Entry {
    /**
     * A level as the importer understood it.
     *
     * @param notes one for each guess that was made
     * @param spelling how the text wrote it, if not as the clean notation does
     */
    record Reading(Level level, List<Phrase> notes, Optional<Spelling> spelling) {
        public Reading(Level level, List<Phrase> notes) {
            this(level, notes, Optional.empty());
        }
        /** The notes as one sentence, if there are any. */
        public Optional<Phrase> summary() {
            return notes.isEmpty() ? Optional.empty() : Optional.of(Phrase.of("inferred", Phrase.joined(notes)));
        }
    }

    /** A level of sliding blocks, with its puzzle under its own type. */
    record Board(Level level, BlocksPuzzle puzzle) {}

    /** An entry for a level that has been read already. */
    static Entry of(Level level) {
        return new ParsedEntry(level, level.title());
    }

    /** An entry for a level that has been read already, with its notes. */
    static Entry of(Reading reading) {
        record Known(Reading read, String fallbackTitle) implements Entry {}
        return new Known(reading, reading.level().title());
    }

    /** What to call the level if it has no title, or cannot be read. */
    String fallbackTitle();

    Reading read() throws InputError;

    /** What its author wrote around the level, for the editor to keep. */
    default Comments comments() {
        return Comments.NONE;
    }

    /**
     * Reads a board for the editor, where it may still lack its door or its maiden. The result is empty if the editor
     * cannot draw this entry.
     */
    default Optional<Board> readForEditing() throws InputError {
        return Optional.empty();
    }
}

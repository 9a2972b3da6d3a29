package hakoiri.formats;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;

/** One way in which other people write a board. No two formats own the same text, so their order does not matter. */
interface Format {
    /** How well a text fits a format, from worst to best. */
    enum Fit {
        NONE,
        /** The text was probably meant to be in the format, and reading it will say what is wrong. */
        NEAR,
        /** The text has the format's size and symbols. Its pieces may still be wrong. */
        OWN,
        /** The text is in the format, even if it could be read as a typed board too. */
        SURE
    }

    /** What the format is called in a note. */
    Phrase name();

    Fit fit(BoardText text);

    /** Whether the format has a second grid for the goal. */
    default boolean takesGoal() {
        return false;
    }

    /** Reads a text that fits, at least nearly. */
    Entry.Reading read(BoardText text) throws InputError;
}

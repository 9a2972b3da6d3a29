package hakoiri.formats;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;

/** One way in which other people write a board. No two formats own the same text, so their order does not matter. */
interface ForeignFormat {
    /** How well a text fits a format, from worst to best. */
    enum Fit {
        NONE,
        /** The text was probably meant to be in the format, and reading it will say what is wrong. */
        NEAR,
        /** The text has the format's size and symbols. Its pieces may still be wrong. */
        OWN
    }

    /** What the format is called in a note. */
    Phrase name();

    Fit fit(BoardText text);

    /** Reads a text that fits, at least nearly. */
    Imported read(BoardText text) throws InputError;

    /** Whether a second grid after an empty line is the goal of this text, and not a new board. */
    default boolean isGoalOf(BoardText text, BoardText second) {
        return false;
    }
}

package hakoiri.answers.moves;

import hakoiri.text.Phrase;
import java.util.Optional;

/** A habit of writing that a file may have or not, and that nothing in it tells. */
enum Convention {
    PORTUGUESE_LETTERS("portuguese", ""),
    /** A letter or a number that is also a piece's name begins a new move, and is not the end of the last one. */
    SPLITS_EAGERLY("", ""),
    COUNT_IN_BRACKETS("brackets", ""),
    COUNTS_FROM_ONE("fromOne", "fromZero"),
    COLUMN_FIRST("columnFirst", ""),
    /** Directions without a piece are the tiles', and not the gap's. */
    TILES_MOVE("tile", "gap"),
    RENUMBERED("renumbered", ""),
    /** The pieces have the names that the file's picture of the start gives them. */
    OWN_NAMES("ownNames", ""),
    /** Some moves pick one of several pieces of a name, so those are not interchangeable in the other moves. */
    NUMBERS_NAMESAKES("", ""),
    /** Moves stand among other words on their lines. */
    AMONG_WORDS("amongWords", ""),
    /** Lines that could be the rows of a grid are moves. */
    ROWS_ARE_MOVES("", "");

    private final String ifHeld;
    private final String otherwise;

    /** The notes' keys are empty where the choice is not worth telling. */
    Convention(String ifHeld, String otherwise) {
        this.ifHeld = ifHeld;
        this.otherwise = otherwise;
    }

    Optional<Phrase> note(boolean holds) {
        return Optional.of(holds ? ifHeld : otherwise)
                .filter(key -> !key.isEmpty())
                .map(key -> Phrase.of("answer.note." + key));
    }
}

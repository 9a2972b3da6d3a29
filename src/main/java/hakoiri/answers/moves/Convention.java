package hakoiri.answers.moves;

import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One answer to a question that a file leaves open. A convention says what a move means, and never which moves there are. */
public enum Convention {
    ENGLISH_LETTERS(Question.LETTERS, ""),
    PORTUGUESE_LETTERS(Question.LETTERS, "portuguese"),
    TILES_MOVE(Question.WHAT_MOVES, "tile"),
    GAP_MOVES(Question.WHAT_MOVES, "gap"),
    TILE_BEFORE(Question.NUMBER_BEFORE, ""),
    NUMBERED_FROM_ONE(Question.NUMBER_BEFORE, ""),
    NUMBERED_FROM_ZERO(Question.NUMBER_BEFORE, ""),
    TILE_AFTER(Question.NUMBER_AFTER, ""),
    COUNT_AFTER(Question.NUMBER_AFTER, ""),
    NUMBERED_AFTER(Question.NUMBER_AFTER, ""),
    CELLS_FROM_ZERO(Question.FIRST_CELL, "fromZero"),
    CELLS_FROM_ONE(Question.FIRST_CELL, "fromOne"),
    ROW_FIRST(Question.AXES, ""),
    COLUMN_FIRST(Question.AXES, "columnFirst"),
    NAMES_OF_LEVEL(Question.NAMES, ""),
    NAMES_OF_PICTURE(Question.NAMES, "ownNames"),
    BRICKS_KEEP_NUMBERS(Question.BRICKS, ""),
    BRICKS_RENUMBERED(Question.BRICKS, "renumbered");

    /** What a move may leave open. */
    public enum Question {
        LETTERS,
        WHAT_MOVES,
        NUMBER_BEFORE,
        NUMBER_AFTER,
        FIRST_CELL,
        AXES,
        NAMES,
        BRICKS;

        /** The usual one comes first. */
        public List<Convention> answers() {
            return Stream.of(Convention.values())
                    .filter(convention -> convention.question == this)
                    .toList();
        }
    }

    private final Question question;
    private final String note;

    /** The note's key is empty where the choice is not worth telling. */
    Convention(Question question, String note) {
        this.question = question;
        this.note = note;
    }

    public Optional<Phrase> note() {
        return note.isEmpty() ? Optional.empty() : Optional.of(Phrase.of("answer.note." + note));
    }
}

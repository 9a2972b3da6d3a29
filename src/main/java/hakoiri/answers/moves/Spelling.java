package hakoiri.answers.moves;

/** How a move is written. The moves of one list share a spelling, which tells a mistyped move from other text. */
public enum Spelling {
    WORD,
    COMPASS,
    ARROW,
    LETTERS,
    /** Letters that are written onto the piece's name, as in {@code EUU}. */
    RUN_TOGETHER,
    /** The same with a count, as in {@code BD3}. */
    RUN_TOGETHER_AND_COUNTED,
    /** {@code B+3} or {@code A-1}, as Michael Fogleman writes Rush Hour. */
    SIGNED,
    CELLS,
    /** A tile with no direction. */
    NUMBER;

    /** Whether it could hardly be anything but a move, as a few letters or numbers could. */
    boolean isPlain() {
        return this == WORD || this == COMPASS || this == ARROW || this == CELLS;
    }
}

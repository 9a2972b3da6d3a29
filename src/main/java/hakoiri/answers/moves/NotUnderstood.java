package hakoiri.answers.moves;

import hakoiri.text.Phrase;

/** A written move has no meaning under some conventions. That is no fault of the game's, so it is never called illegal. */
public final class NotUnderstood extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Phrase reason;

    NotUnderstood(Phrase reason) {
        super(null, null, false, false);
        this.reason = reason;
    }

    public Phrase reason() {
        return reason;
    }
}

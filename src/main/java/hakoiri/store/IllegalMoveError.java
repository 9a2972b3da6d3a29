package hakoiri.store;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;

/** A saved game that is well formed, but has a move that the rules forbid. */
public final class IllegalMoveError extends InputError {
    private static final long serialVersionUID = 1;

    IllegalMoveError(Place place) {
        super(place, Phrase.of("stored.illegal"));
    }
}

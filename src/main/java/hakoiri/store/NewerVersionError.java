package hakoiri.store;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;

/** A stored file in a format version that this program does not know yet. */
final class NewerVersionError extends InputError {
    private static final long serialVersionUID = 1;

    NewerVersionError(Place place) {
        super(place, Phrase.of("stored.newer"));
    }
}

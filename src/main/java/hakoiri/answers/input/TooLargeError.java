package hakoiri.answers.input;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;

/** A file that is larger than any that is read. */
public final class TooLargeError extends InputError {
    private static final long serialVersionUID = 1;

    TooLargeError(String name, int megabytes) {
        super(Place.wholeOf(name), Phrase.of("answer.tooBig", megabytes));
    }
}

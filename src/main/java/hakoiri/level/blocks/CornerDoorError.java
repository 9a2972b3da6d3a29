package hakoiri.level.blocks;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;

/** A door in a corner of the wall, which belongs to neither side. */
public final class CornerDoorError extends InputError {
    private static final long serialVersionUID = 1;

    public CornerDoorError(Place place) {
        super(place, Phrase.of("input.cornerDoor"));
    }
}

package hakoiri.play;

import hakoiri.text.Phrase;
import java.util.Locale;

/** Help that gives more away than a hint does. */
public enum Guide {
    SOLVER,
    MOVES_LEFT,
    MAP,
    REVIEW;

    /** The name in stored files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Such as "the map". */
    public Phrase phrase() {
        return Phrase.of(
                switch (this) {
                    case SOLVER -> "aid.solver";
                    case MOVES_LEFT -> "aid.movesLeft";
                    case MAP -> "aid.map";
                    case REVIEW -> "aid.review";
                });
    }
}

package hakoiri.play;

import hakoiri.text.Phrase;
import java.util.Locale;

/** The part of the program that made a move in a player's game. */
public enum Guide {
    SOLVER,
    /** It makes no moves. Only stored games and scores name it. */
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

package hakoiri.play;

import java.util.OptionalInt;

/**
 * A win: its length in the level's metric, and the help that it took. The rule of the stars is here.
 *
 * @param awarded the stars that a stored score has been given. They are kept, since the par may have come from a search
 */
public record Score(int length, Aid aid, OptionalInt awarded) {
    public static final int MOST_STARS = 3;
    private static final double NEAR_PAR = 1.25;

    public Score(int length, Aid aid) {
        this(length, aid, OptionalInt.empty());
    }

    /** A player's own win beats any with hints, which beats any with a guide. Then the shorter wins. */
    public boolean beats(Score other) {
        if (rank() != other.rank()) {
            return rank() < other.rank();
        }
        return length != other.length ? length < other.length : aid.hints() < other.aid.hints();
    }

    /** The stars that were awarded, or else those that this par gives. */
    public int stars(OptionalInt par) {
        return awarded.orElse(earnedAgainst(par));
    }

    /** This score with the stars that a par gives it, or with those that the level already has if they are more. */
    public Score awardedAgainst(OptionalInt par, int starsSoFar) {
        return new Score(length, aid, OptionalInt.of(Math.max(starsSoFar, earnedAgainst(par))));
    }

    /**
     * Three for par without help. Two for any other win without help, or with hints and at most a quarter over par. One
     * for the rest. An unknown par can be neither reached nor missed.
     */
    private int earnedAgainst(OptionalInt par) {
        if (aid.isNone()) {
            return par.isPresent() && length <= par.getAsInt() ? 3 : 2;
        }
        return aid.guide().isEmpty() && length <= Math.ceil(NEAR_PAR * par.orElse(length)) ? 2 : 1;
    }

    private int rank() {
        return aid.guide().isPresent() ? 2 : Math.min(1, aid.hints());
    }
}

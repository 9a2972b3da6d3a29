package hakoiri.play;

import java.util.OptionalInt;

/**
 * A win: its length in the level's metric, and the help that it took. The rule of the stars is here.
 *
 * @param awarded the stars that a stored score has been given. They are kept, since the par may have come from a search
 */
public record Score(int length, Aid aid, OptionalInt awarded) {
    public static final int MOST_STARS = 3;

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

    /** One for a win, two without help, and three if it is also at par. An unknown par cannot be reached. */
    private int earnedAgainst(OptionalInt par) {
        if (!aid.isNone()) {
            return 1;
        }
        return par.isPresent() && length <= par.getAsInt() ? MOST_STARS : 2;
    }

    private int rank() {
        return aid.guide().isPresent() ? 2 : Math.min(1, aid.hints());
    }
}

package hakoiri.play;

import java.util.OptionalInt;

/** A win: its length in the level's metric, and the help that it took. */
public record Score(int length, Aid aid) {
    public static final int MOST_STARS = 3;
    private static final double NEAR_PAR = 1.25;

    /** A player's own win beats any with hints, which beats any by the solver. Then the shorter wins. */
    public boolean beats(Score other) {
        if (rank() != other.rank()) {
            return rank() < other.rank();
        }
        return length != other.length ? length < other.length : aid.hints() < other.aid.hints();
    }

    /**
     * From 1 to 3: three for par, two for at most a quarter more, and one for any other win. Hints allow at most two, and the
     * solver one. Without a par there is nothing to miss, but nothing to reach either, which gives two.
     */
    public int stars(OptionalInt par) {
        int earned = par.isEmpty()
                ? 2
                : length <= par.getAsInt() ? 3 : length <= Math.ceil(NEAR_PAR * par.getAsInt()) ? 2 : 1;
        return Math.min(earned, MOST_STARS - rank());
    }

    private int rank() {
        return aid.solver() ? 2 : Math.min(1, aid.hints());
    }
}

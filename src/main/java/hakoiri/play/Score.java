package hakoiri.play;

/** A win: its length in the level's metric, and the help that it took. */
public record Score(int length, Aid aid) {
    /** A player's own win beats any with hints, which beats any by the solver. Then the shorter wins. */
    public boolean beats(Score other) {
        if (rank() != other.rank()) {
            return rank() < other.rank();
        }
        return length != other.length ? length < other.length : aid.hints() < other.aid.hints();
    }

    private int rank() {
        return aid.solver() ? 2 : Math.min(1, aid.hints());
    }
}

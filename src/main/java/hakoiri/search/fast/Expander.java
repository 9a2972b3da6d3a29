package hakoiri.search.fast;

/** Tells what one board leads to. */
public interface Expander {
    /** The arrival of a board whose successors are all wanted. */
    int NO_ARRIVAL = -1;

    boolean isGoal(long[] words, int at);

    /**
     * Adds the boards that are one move from this one.
     *
     * @param arrival what this board was {@linkplain Successors#add added} with. It lets the expander leave out boards
     *     that are at most one move from this board's parent, which a breadth-first search already has.
     */
    void expand(long[] words, int at, int arrival, Successors out);
}

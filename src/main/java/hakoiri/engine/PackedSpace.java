package hakoiri.engine;

/**
 * A puzzle as a search sees it. A board is {@link #width} words at some offset of a flat array, and two boards are the
 * same exactly when their words are.
 *
 * <p>The graph is undirected: every move can be undone by one move. The only exception allowed is a start that can be left but not entered.
 */
public interface PackedSpace {
    int width();

    long[] start();

    /** Expanders keep scratch space, so each thread needs its own. */
    Expander newExpander();
}

package hakoiri.search;

/**
 * A problem as a search sees it. Every move costs 1.
 *
 * @param <S> a state, such as a board; two states are the same if they are {@link Object#equals equal}
 */
public interface StateSpace<S> {
    S start();

    /** The different states that are one move from this one, always in the same order. */
    Iterable<S> successors(S state);

    boolean isGoal(S state);
}

package hakoiri.search;

/** An estimate, h, of the moves from a state to the nearest goal. It is admissible if it never overestimates. */
@FunctionalInterface
public interface Heuristic<S> {
    int estimate(S state);
}

package hakoiri.search;

/** A guess at how far a board is from a win. */
@FunctionalInterface
public interface Estimate {
    int estimate(long[] words, int at);
}

package hakoiri.engine.quick;

import java.util.Optional;

/** What a {@link QuickSearch} needs to know of a puzzle to choose among boards. Only one thread uses it. */
public interface FeatureSpace {
    /**
     * A board as a few facts, such as "a piece of this kind stands there".
     *
     * @param context how the pieces that matter stand; a fact is new or old within its context
     * @param facts ascending, and each less than {@link #factCount}
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Features(int context, int[] facts) {}

    /** A guess at how far a board is from a win. It may be too high. */
    int estimate(long[] words, int at);

    /** How many levels of detail {@link #sort} has. */
    int SORT_LEVELS = 4;

    /**
     * Fills in a hash of the board's sort at each level of detail, the coarsest first. Boards that share one level's hash
     * share those before it, and their {@link #estimate}.
     */
    void sort(long[] words, int at, long[] keys);

    int factCount();

    Features featuresOf(long[] words, int at);

    /** A search that uses what the puzzle's pieces are like, for where random moves get nowhere. */
    default Optional<ResumableSearch> explorer(Effort effort, long seed) {
        return Optional.empty();
    }
}

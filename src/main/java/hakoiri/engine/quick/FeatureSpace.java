package hakoiri.engine.quick;

import java.util.Optional;

/** What a {@link QuickSearch} needs to know of a puzzle to choose among boards. Only one thread uses it. */
public interface FeatureSpace {
    /**
     * A board as a few facts, such as "a piece of this kind stands there".
     *
     * @param context the partition within which the novelty of a fact is judged, such as where the goal pieces stand
     * @param facts ascending, and each less than {@link #factCount}
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Features(int context, int[] facts) {}

    /** A heuristic estimate of the distance to a win. It need not be admissible. */
    int estimate(long[] words, int at);

    /** How many levels of detail {@link #classify} has. */
    int CLASS_LEVELS = 4;

    /**
     * Fills in a hash of the board's equivalence class at each level of detail, the coarsest first. Each level refines
     * the one before, and the boards of a class have the same {@link #estimate}.
     */
    void classify(long[] words, int at, long[] keys);

    int factCount();

    Features featuresOf(long[] words, int at);

    /** A domain-specific search, for boards on which random walks make no progress. */
    default Optional<ResumableSearch> domainSearch(Effort effort, long seed) {
        return Optional.empty();
    }
}

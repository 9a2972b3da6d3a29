package hakoiri.engine.quick;

import java.util.List;
import java.util.Optional;

/** What a {@link QuickSearch} needs to know of a puzzle to choose among boards. Several threads may use it at once. */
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

    /** A hash that boards share if they differ only in small things, such as where the small pieces are. */
    default long coarseClassOf(long[] words, int at) {
        return words[at];
    }

    int factCount();

    Features featuresOf(long[] words, int at);

    /** How many traits a board has. There are at least two. */
    default int traitCount() {
        return 2;
    }

    /**
     * Fills in hashes of what the beam search tells boards apart by, and returns the {@link #estimate}. The first is of an
     * equivalence class, and the others are of single facts.
     */
    default int traitsOf(long[] words, int at, long[] traits) {
        traits[0] = words[at];
        traits[1] = 0;
        return estimate(words, at);
    }

    /** The solution without the actions that it does not need, as far as the puzzle can tell them. */
    default List<long[]> withoutNeedlessActions(List<long[]> solution, Effort effort) {
        return solution;
    }

    /** A domain-specific search, for boards on which the general searches make no progress. */
    default Optional<ResumableSearch> domainSearch(Effort effort, long seed) {
        return Optional.empty();
    }
}

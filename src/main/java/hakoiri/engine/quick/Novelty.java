package hakoiri.engine.quick;

import hakoiri.search.limits.MemoryGuard;
import java.util.HashMap;
import java.util.Map;

/** Remembers which facts, and pairs of facts, have been seen in each context (Lipovetzky and Geffner's novelty). */
final class Novelty {
    static final int NEW_FACT = 0;
    static final int NEW_PAIR = 1;
    static final int NOTHING_NEW = 2;

    /** Beyond this, pairs share bits. A collision only makes a board look less novel than it is. */
    private static final long MOST_BITS = 1L << 23;

    private final int facts;
    private final int mask;
    private final Map<Integer, long[]> seen = new HashMap<>();

    Novelty(int facts) {
        this.facts = facts;
        mask = (int) Math.min(MOST_BITS, Long.highestOneBit(Math.max(Long.SIZE, (long) facts * facts) * 2 - 1)) - 1;
    }

    /** Returns a board's novelty, and marks its facts as seen. */
    int of(FeatureSpace.Features features) {
        long[] bits = seen.computeIfAbsent(features.context(), context -> MemoryGuard.longs((mask + 1L) / Long.SIZE));
        int[] present = features.facts();
        long newFacts = 0;
        long newPairs = 0;
        for (int i = 0; i < present.length; i++) {
            int row = present[i] * facts;
            newFacts |= mark(bits, row + present[i]);
            for (int j = 0; j < i; j++) {
                newPairs |= mark(bits, row + present[j]);
            }
        }
        if (newFacts != 0) {
            return NEW_FACT;
        }
        return newPairs != 0 ? NEW_PAIR : NOTHING_NEW;
    }

    /** Sets a bit, and returns 0 if it was set before. */
    private long mark(long[] bits, int index) {
        int word = (index & mask) >>> 6;
        long fresh = ~bits[word] & 1L << index;
        bits[word] |= fresh;
        return fresh;
    }
}

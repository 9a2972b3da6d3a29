package hakoiri.blocks.quick;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

/** Chooses by scores that are partly random. */
final class Lottery {
    private Lottery() {}

    /** The candidate with the least score. Each is scored only once, which a comparator would not ensure. */
    static <T> T least(Collection<T> candidates, ToDoubleFunction<T> scoreOf) {
        T best = candidates.iterator().next();
        double least = Double.POSITIVE_INFINITY;
        for (T candidate : candidates) {
            double score = scoreOf.applyAsDouble(candidate);
            if (score < least) {
                least = score;
                best = candidate;
            }
        }
        return best;
    }
}

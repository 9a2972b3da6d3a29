package hakoiri.blocks.quick;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

/** Selection by a noisy score. */
final class ArgMin {
    private ArgMin() {}

    /** The candidate with the least score. Each is scored only once, since a comparator would draw new noise each time. */
    static <T> T of(Collection<T> candidates, ToDoubleFunction<T> scoreOf) {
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

package hakoiri.ui.compare;

import hakoiri.search.limits.Progress;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Strategy;
import hakoiri.text.Phrase;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What one search of a comparison has found and spent.
 *
 * @param outcome how it ended; nothing while it runs
 * @param interruption why it has no outcome of its own, if it was stopped or it failed
 */
public record TrialResult(
        Strategy strategy,
        Optional<SearchResult> outcome,
        Optional<Phrase> interruption,
        Progress progress,
        long generated,
        long repeats) {

    TrialResult stopped(Phrase reason) {
        return new TrialResult(
                strategy, Optional.of(new SearchResult.Cancelled()), Optional.of(reason), progress, generated, repeats);
    }

    /** The length of its solution, if it found one. */
    public OptionalInt length() {
        return outcome.flatMap(SearchResult::found)
                .map(line -> OptionalInt.of(line.length()))
                .orElse(OptionalInt.empty());
    }

    /** It has proved that no solution is shorter than this. */
    public int provedLength() {
        SearchResult ended = outcome.orElse(null);
        if (ended instanceof SearchResult.Solved solved && solved.optimal()) {
            return solved.solution().length();
        }
        return ended instanceof SearchResult.Limited limited ? limited.atLeast() : 0;
    }

    /** Whether it came to an answer, so that its counts are those of a whole search. */
    public boolean isComplete() {
        return outcome.filter(ended -> ended instanceof SearchResult.Solved || ended instanceof SearchResult.Unsolvable)
                .isPresent();
    }

    /** Whether its solution is a shortest one by the algorithm's own guarantee. */
    public boolean isGuaranteed() {
        return outcome.orElse(null) instanceof SearchResult.Solved solved && solved.optimal();
    }

    /** The effective branching factor, which a search has only if it found a solution of at least one move. */
    public OptionalDouble branchingFactor() {
        int depth = length().orElse(0);
        return depth == 0 ? OptionalDouble.empty() : OptionalDouble.of(branchingFactor(generated, depth));
    }

    /** The b for which b + b² + … + b^depth is the number of nodes generated, found by bisection. */
    static double branchingFactor(long generated, int depth) {
        double low = 1;
        double high = (double) generated;
        while (high - low > 1e-6) {
            double b = (low + high) / 2;
            if (b * (Math.pow(b, depth) - 1) / (b - 1) < generated) {
                low = b;
            } else {
                high = b;
            }
        }
        return high;
    }
}

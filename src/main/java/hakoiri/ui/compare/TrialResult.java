package hakoiri.ui.compare;

import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.Progress;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.Algorithm;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What one algorithm of a comparison has found and spent.
 *
 * @param outcome how it ended, with the length of its solution; nothing while it runs
 * @param interruption why it has no outcome of its own, if it was stopped or it failed
 */
public record TrialResult(
        Algorithm algorithm,
        Optional<Outcome<Integer>> outcome,
        Optional<Phrase> interruption,
        Progress progress,
        long repeats,
        List<Integer> boardsPerDepth,
        List<SearchSnapshot.Round> rounds) {

    TrialResult stopped(Phrase reason) {
        return new TrialResult(
                algorithm,
                Optional.of(new Outcome.Cancelled<>()),
                Optional.of(reason),
                progress,
                repeats,
                boardsPerDepth,
                rounds);
    }

    /** The length of its solution, if it found one. */
    public OptionalInt length() {
        return outcome.flatMap(Outcome::found).map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    /** It has proved that no solution is shorter than this. */
    public int provedLength() {
        Outcome<Integer> ended = outcome.orElse(null);
        if (ended instanceof Outcome.Solved<Integer> solved && solved.optimal()) {
            return solved.solution();
        }
        return ended instanceof Outcome.Limited<Integer> limited ? limited.atLeast() : 0;
    }

    /** Whether it came to an answer, so that its counts are those of a whole search. */
    public boolean isComplete() {
        return outcome.filter(ended -> ended instanceof Outcome.Solved || ended instanceof Outcome.Unsolvable)
                .isPresent();
    }
}

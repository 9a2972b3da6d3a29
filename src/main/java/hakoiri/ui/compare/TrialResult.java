package hakoiri.ui.compare;

import hakoiri.search.limits.Progress;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.Algorithm;
import hakoiri.solve.SearchResult;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What one algorithm of a comparison has found and spent.
 *
 * @param outcome how it ended; nothing while it runs
 * @param interruption why it has no outcome of its own, if it was stopped or it failed
 */
public record TrialResult(
        Algorithm algorithm,
        Optional<SearchResult> outcome,
        Optional<Phrase> interruption,
        Progress progress,
        long repeats,
        List<Integer> boardsPerDepth,
        List<SearchSnapshot.Round> rounds) {

    TrialResult stopped(Phrase reason) {
        return new TrialResult(
                algorithm,
                Optional.of(new SearchResult.Cancelled()),
                Optional.of(reason),
                progress,
                repeats,
                boardsPerDepth,
                rounds);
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
}

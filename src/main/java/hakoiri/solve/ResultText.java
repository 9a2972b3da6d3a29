package hakoiri.solve;

import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Progress;
import hakoiri.text.Phrase;
import java.time.Duration;

/** Puts the end of a search into words. */
public final class ResultText {
    private ResultText() {}

    public static Phrase of(Problem problem, SearchResult outcome) {
        if (outcome instanceof SearchResult.Solved solved) {
            Phrase length = problem.puzzle().wording().amount(solved.solution().length(), problem.metric());
            if (solved.solution().length() == 0) {
                return Phrase.of("verdict.won");
            }
            return Phrase.of(solved.optimal() ? "verdict.shortest" : "verdict.found", length);
        }
        if (outcome instanceof SearchResult.Limited limited) {
            Phrase limit = of(limited.limit());
            return limited.atLeast() > 1
                    ? Phrase.of(
                            "verdict.proved",
                            limit,
                            problem.puzzle().wording().amount(limited.atLeast(), problem.metric()))
                    : Phrase.of("verdict.nothingProved", limit);
        }
        return outcome instanceof SearchResult.Unsolvable
                ? Domain.of(problem).whyUnsolvable().orElse(Phrase.of("verdict.unsolvable"))
                : Phrase.of("verdict.cancelled");
    }

    public static Phrase of(Limit limit) {
        return Phrase.of(
                switch (limit) {
                    case TIME -> "limit.time";
                    case MEMORY -> "limit.memory";
                    case DISK -> "limit.disk";
                    case BOARDS -> "limit.boards";
                });
    }

    /** "1,234 boards in 0.05 s", or how far the tables are that the search waits for. */
    public static Phrase effort(Progress progress) {
        return progress.tablesPercent().isPresent()
                ? Phrase.of("search.tables", progress.tablesPercent().getAsInt())
                : Phrase.of("verdict.effort", progress.stored(), time(progress.elapsed()));
    }

    public static Phrase time(Duration elapsed) {
        double millis = elapsed.toNanos() / 1e6;
        return millis < 1000 ? Phrase.of("time.millis", millis) : Phrase.of("time.seconds", millis / 1000);
    }
}

package hakoiri.cli;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that searches a level. */
final class SearchOptions {
    @Option(
            names = "--metric",
            paramLabel = "moves|slides|steps",
            description = "What to count. Default: the level's own.")
    @Nullable
    Metric metric;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "Give up on a board after this long.")
    @Nullable
    Duration timeLimit;

    Problem problem(Level level) {
        return (metric == null ? level : level.countedIn(metric)).problem();
    }

    SearchControl control() {
        return controlForShare(1);
    }

    /** For a search that may use only this part of the time limit. */
    SearchControl controlForShare(double share) {
        return timeLimit == null
                ? new SearchControl()
                : SearchControl.withBudget(Duration.ofNanos((long) (share * timeLimit.toNanos())));
    }
}

package hakoiri.ui.search;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;

/** How the user wants to search. */
public record SearchSettings(Algorithm algorithm, Metric metric, boolean remembersVisited) {
    public static SearchSettings usual(Level level) {
        return new SearchSettings(Plan.usualAlgorithm(level.puzzle()), level.metric(), true);
    }

    /** The settings for the next level. An algorithm that was only the usual one gives way to that level's usual one. */
    public SearchSettings carriedOver(Level from, Level to) {
        boolean wasUsual = algorithm == Plan.usualAlgorithm(from.puzzle());
        return new SearchSettings(
                wasUsual ? Plan.usualAlgorithm(to.puzzle()) : algorithm, to.metric(), remembersVisited);
    }

    /** Whether a search of this puzzle remembers visited boards. The switch does not apply to every algorithm. */
    public boolean remembersVisitedOn(Puzzle puzzle) {
        return remembersVisited && Plan.mayRememberVisited(algorithm, puzzle);
    }

    public SearchSettings withAlgorithm(Algorithm other) {
        return new SearchSettings(other, metric, remembersVisited);
    }

    SearchSettings withMetric(Metric other) {
        return new SearchSettings(algorithm, other, remembersVisited);
    }
}

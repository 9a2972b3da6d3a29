package hakoiri.ui.model;

import hakoiri.level.Level;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Metric;

/** How the user wants to search. */
public record SearchSettings(Algorithm algorithm, Metric metric, boolean remembersVisited) {
    static SearchSettings usual(Level level) {
        return new SearchSettings(Algorithm.BFS, level.metric(), true);
    }

    public SearchSettings withAlgorithm(Algorithm other) {
        return new SearchSettings(other, metric, remembersVisited);
    }

    public SearchSettings withMetric(Metric other) {
        return new SearchSettings(algorithm, other, remembersVisited);
    }

    public SearchSettings withVisited(boolean remembers) {
        return new SearchSettings(algorithm, metric, remembers);
    }
}

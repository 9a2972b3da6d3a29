package hakoiri.ui.search;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import java.util.Optional;

/**
 * How the user wants to search.
 *
 * @param heuristic nothing until the user picks one, so that each search takes the {@linkplain Plan#heuristicName usual one}
 */
public record SearchSettings(
        Algorithm algorithm,
        Metric metric,
        boolean remembersVisited,
        Optional<HeuristicName> heuristic,
        double weight) {
    public SearchSettings(Algorithm algorithm, Metric metric, boolean remembersVisited) {
        this(algorithm, metric, remembersVisited, Optional.empty(), 1);
    }

    public static SearchSettings usual(Level level) {
        return new SearchSettings(Plan.usualAlgorithm(level.puzzle()), level.metric(), true);
    }

    /** The settings for the next level. An algorithm that was only the usual one gives way to that level's usual one. */
    public SearchSettings carriedOver(Level from, Level to) {
        boolean wasUsual = algorithm == Plan.usualAlgorithm(from.puzzle());
        return new SearchSettings(
                wasUsual ? Plan.usualAlgorithm(to.puzzle()) : algorithm,
                to.metric(),
                remembersVisited,
                heuristic.filter(name -> Domain.of(to.problem()).heuristics().contains(name)),
                weight);
    }

    /** Whether a search of this puzzle remembers visited boards. The switch does not apply to every algorithm. */
    public boolean remembersVisitedOn(Puzzle puzzle) {
        return remembersVisited && Plan.mayRememberVisited(algorithm, puzzle);
    }

    public Plan planFor(Problem problem, Plan.Mode mode) {
        return Plan.of(problem, algorithm, remembersVisited)
                .with(heuristic, weight)
                .in(mode);
    }

    public SearchSettings withAlgorithm(Algorithm other) {
        return new SearchSettings(other, metric, remembersVisited, heuristic, weight);
    }

    SearchSettings withMetric(Metric other) {
        return new SearchSettings(algorithm, other, remembersVisited, heuristic, weight);
    }

    SearchSettings withVisited(boolean remembers) {
        return new SearchSettings(algorithm, metric, remembers, heuristic, weight);
    }

    public SearchSettings withHeuristic(HeuristicName other) {
        return new SearchSettings(algorithm, metric, remembersVisited, Optional.of(other), weight);
    }

    SearchSettings withWeight(double other) {
        return new SearchSettings(algorithm, metric, remembersVisited, heuristic, other);
    }
}

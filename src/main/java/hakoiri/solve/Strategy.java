package hakoiri.solve;

import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How to search, whatever the problem is.
 *
 * @param remembersVisited whether the search keeps a visited set, where the algorithm {@linkplain #on has one}
 * @param heuristic nothing until somebody picks one, so that each search takes the {@linkplain Plan#heuristicName usual one}
 * @param weight what h is multiplied by
 */
public record Strategy(
        Algorithm algorithm, boolean remembersVisited, Optional<HeuristicName> heuristic, double weight) {
    public static Strategy of(Algorithm algorithm, boolean remembersVisited) {
        return new Strategy(algorithm, remembersVisited, Optional.empty(), 1);
    }

    /** The fastest way to a shortest solution. */
    public static Strategy usual(Puzzle puzzle) {
        return of(Plan.usualAlgorithm(puzzle), true);
    }

    /** A weight as it is typed: less than 100, with a decimal point or comma. */
    public static OptionalDouble weightOf(String typed) {
        return typed.matches("[0-9]{0,2}[.,][0-9]{1,3}|[0-9]{1,2}")
                ? OptionalDouble.of(Double.parseDouble(typed.replace(',', '.')))
                : OptionalDouble.empty();
    }

    /** The strategy for the next level. An algorithm that was only the usual one gives way to that level's usual one. */
    public Strategy carriedOver(Problem from, Problem to) {
        boolean wasUsual = algorithm == Plan.usualAlgorithm(from.puzzle());
        return new Strategy(
                wasUsual ? Plan.usualAlgorithm(to.puzzle()) : algorithm,
                remembersVisited,
                heuristic.filter(name -> Domain.of(to).heuristics().contains(name)),
                weight);
    }

    /** The strategy as it runs on a puzzle, where the algorithm may have no visited set. */
    public Strategy on(Puzzle puzzle) {
        return withVisited(remembersVisited && Plan.mayRememberVisited(algorithm, puzzle));
    }

    /** Greedy search compares h alone, so a weight would change nothing but its numbers, and is dropped. */
    public Strategy withAlgorithm(Algorithm other) {
        return new Strategy(other, remembersVisited, heuristic, other == Algorithm.GREEDY ? 1 : weight);
    }

    public Strategy withVisited(boolean remembers) {
        return new Strategy(algorithm, remembers, heuristic, weight);
    }

    public Strategy withHeuristic(HeuristicName other) {
        return new Strategy(algorithm, remembersVisited, Optional.of(other), weight);
    }

    public Strategy withWeight(double other) {
        return new Strategy(algorithm, remembersVisited, heuristic, other);
    }
}

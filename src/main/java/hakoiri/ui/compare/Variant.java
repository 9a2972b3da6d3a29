package hakoiri.ui.compare;

import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import java.util.Comparator;
import java.util.Optional;

/**
 * One row of a comparison: an algorithm, and all else that changes its search of a given problem.
 *
 * @param heuristic zero for a blind search
 * @param weight 1 wherever h is zero
 */
public record Variant(Algorithm algorithm, HeuristicName heuristic, double weight, boolean remembersVisited) {
    /** The order of the rows, in which those that differ least stand together. */
    static final Comparator<Variant> ORDER = Comparator.<Variant>comparingInt(
                    variant -> Comparison.ALGORITHMS.indexOf(variant.algorithm))
            .thenComparing(Variant::heuristic)
            .thenComparingDouble(Variant::weight)
            .thenComparing(variant -> !variant.remembersVisited);

    public Variant {
        heuristic = algorithm.usesHeuristic() ? heuristic : HeuristicName.ZERO;
        weight = heuristic == HeuristicName.ZERO ? 1 : weight;
    }

    Plan planFor(Problem problem) {
        return Plan.of(problem, algorithm, remembersVisited)
                .with(Optional.of(heuristic), weight)
                .in(Plan.Mode.TEXTBOOK);
    }

    /** What the names of its components begin with, such as "astar.manhattan". */
    String id() {
        return algorithm.id()
                + (algorithm.usesHeuristic() ? "." + heuristic.id() : "")
                + (weight == 1 ? "" : "*" + weight)
                + (remembersVisited ? "" : ".noVisited");
    }
}

package hakoiri.audit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/**
 * A board is first taken while one of a better rank is waiting.
 *
 * @param isNeverAdded the boards to leave out, for asking whether a bug that loses them would explain the log
 */
record OrderProof(LogGraph graph, Ranking ranking, IntPredicate isNeverAdded) implements Proof {
    private record FrontierEntry(float rank, int board, int parent) {}

    /** Ranks are kept as floats, whose last digits may be off. */
    private static final double EPSILON = 1e-3;

    OrderProof(LogGraph graph, Ranking ranking) {
        this(graph, ranking, board -> false);
    }

    @Override
    public Optional<Finding> firstFault() {
        PriorityQueue<FrontierEntry> frontier =
                new PriorityQueue<>((one, other) -> Float.compare(one.rank, other.rank));
        float[] best = new float[graph.size()];
        Arrays.fill(best, Float.POSITIVE_INFINITY);
        for (int board = LogGraph.START; board < graph.judged(); board++) {
            graph.control().checkStop();
            while (!frontier.isEmpty() && frontier.element().board <= board) {
                frontier.remove();
            }
            if (!frontier.isEmpty()) {
                double bound = ranking.taken().applyAsDouble(board) - ranking.tolerance() - EPSILON;
                if (frontier.element().rank < bound) {
                    return Optional.of(findingAt(board, frontier, bound));
                }
            }
            for (int index = graph.firstChildOf(board); index < graph.firstChildOf(board + 1); index++) {
                int child = graph.child(index);
                float rank = child <= board || isNeverAdded.test(child)
                        ? Float.NaN
                        : (float) ranking.waiting().of(child, board);
                if (rank < best[child]) {
                    best[child] = rank;
                    frontier.add(new FrontierEntry(rank, child, board));
                }
            }
        }
        return Optional.empty();
    }

    /** A better board that never comes says more than one that comes late. */
    private Finding findingAt(int board, PriorityQueue<FrontierEntry> frontier, double bound) {
        FrontierEntry witness = frontier.stream()
                .filter(waiting -> waiting.board > board && waiting.rank < bound)
                .min(Comparator.comparing((FrontierEntry waiting) -> graph.comes(waiting.board))
                        .thenComparingDouble(FrontierEntry::rank)
                        .thenComparingInt(FrontierEntry::board))
                .orElseThrow();
        return new Finding(
                graph.comes(witness.board) ? Fault.ORDER : Fault.MISSED,
                graph.firstEntryOf(board),
                witness.board,
                witness.parent);
    }
}

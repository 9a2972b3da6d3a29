package hakoiri.audit;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The order in which a frontier gives boards back: the least rank first. Programs differ in details that a log does not show,
 * so the two ranks are bounds, each as kind to the log as any right program could be.
 *
 * @param taken the least that a board's rank can be at its first taking
 * @param waiting the most that it can be once a parent has made it, or infinity if that parent changes nothing
 * @param tolerance by how much two ranks may differ and still be equal
 */
record Ranking(IntToDoubleFunction taken, ChildRank waiting, double tolerance) {
    /** The rank that a parent gives to its child. */
    interface ChildRank {
        double of(int child, int parent);
    }

    private static final double NEVER = Double.POSITIVE_INFINITY;

    static Ranking breadthFirst(LogGraph graph) {
        int[] depths = depthsByFirstTakings(graph);
        return new Ranking(board -> depths[board], (child, parent) -> depths[parent] + 1, 0);
    }

    /** A stack may hold a board once, where it was first found, or again for each parent, also one that is taken again. */
    static Ranking depthFirst(LogGraph graph) {
        int[] lastFound = new int[graph.taken()];
        for (int entry = 0; entry < graph.judgedEntries(); entry++) {
            int parent = graph.boardAt(entry);
            for (int index = graph.firstChildOf(parent); index < graph.firstChildOf(parent + 1); index++) {
                int child = graph.child(index);
                if (graph.comes(child) && graph.firstEntryOf(child) > entry) {
                    lastFound[child] = entry;
                }
            }
        }
        return new Ranking(
                board -> -lastFound[board],
                (child, parent) -> graph.finderOf(child) == parent ? -graph.firstEntryOf(parent) : NEVER,
                0);
    }

    static Ranking greedy(IntToDoubleFunction h, double tolerance) {
        return new Ranking(h, (child, parent) -> h.applyAsDouble(child), tolerance);
    }

    /** With a heuristic that is not consistent, g may fall after a first taking, but never below the shortest way. */
    static Ranking aStar(LogGraph graph, IntToDoubleFunction h, double tolerance) {
        int[] depths = depthsByFirstTakings(graph);
        return new Ranking(
                board -> graph.wayTo(board) + h.applyAsDouble(board),
                (child, parent) -> depths[parent] + 1 + h.applyAsDouble(child),
                tolerance);
    }

    /** A mistake: each board is ranked with the h of its parent. */
    static Ranking withParentsH(LogGraph graph, IntToDoubleFunction h) {
        int[] depths = depthsByFirstTakings(graph);
        return new Ranking(
                board -> graph.childrenOf(board)
                        .filter(parent -> parent < board)
                        .mapToDouble(parent -> graph.wayTo(parent) + 1 + h.applyAsDouble(parent))
                        .min()
                        .orElse(0),
                (child, parent) ->
                        graph.finderOf(child) == parent ? depths[parent] + 1 + h.applyAsDouble(parent) : NEVER,
                0);
    }

    /**
     * A mistake: each board keeps the g with which it was first found.
     *
     * @param sign -1 for the further mistake of taking the greatest f
     */
    static Ranking withFirstG(LogGraph graph, IntToDoubleFunction h, int sign) {
        int[] depths = new int[graph.judged()];
        for (int board = 1; board < depths.length; board++) {
            depths[board] = depths[graph.finderOf(board)] + 1;
        }
        return new Ranking(
                board -> sign * (depths[board] + h.applyAsDouble(board)),
                (child, parent) ->
                        graph.finderOf(child) == parent ? sign * (depths[parent] + 1 + h.applyAsDouble(child)) : NEVER,
                0);
    }

    /** The g of each judged board when it is first taken, by the best of the parents that were taken before it. */
    static int[] depthsByFirstTakings(LogGraph graph) {
        int[] depths = new int[graph.judged()];
        Arrays.setAll(depths, board -> board == LogGraph.START ? 0 : LogGraph.NO_WAY);
        for (int parent = 0; parent < depths.length; parent++) {
            for (int index = graph.firstChildOf(parent); index < graph.firstChildOf(parent + 1); index++) {
                int child = graph.child(index);
                if (child > parent && child < depths.length) {
                    depths[child] = Math.min(depths[child], depths[parent] + 1);
                }
            }
        }
        return depths;
    }
}

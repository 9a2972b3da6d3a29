package hakoiri.map;

import hakoiri.engine.graph.BoardGraph;
import hakoiri.search.limits.SearchControl;
import java.util.stream.IntStream;

/**
 * Improves a layout by sparse stress majorization. Each board wants to lie as far from its neighbours, their neighbours
 * and the pivots as it is in steps. Each of those names a point for it, and it moves to their weighted mean.
 */
final class SparseStress {
    /** Neighbours' neighbours keep two branches from lying on each other. Round a busy board they cost too much. */
    private static final int MOST_LINKS_TO_FOLLOW = 12;

    private static final int BOARDS_BETWEEN_CHECKS = 1 << 12;
    private static final float TWO_STEPS_WEIGHT = 0.15f;

    /** In a graph of this radius or less, a pivot weighs no more than any board would at its distance. */
    private static final float SMALL_RADIUS = 25;

    /** In a part of a level the start stays put and outweighs all else, so that the depths form rings round it. */
    private static final float RING_WEIGHT = 3;

    private final BoardGraph graph;
    private final Pivots pivots;
    private final float[] xs;
    private final float[] ys;

    /** A pull weakens with the square of the distance, so in a wide graph the pivots need more weight to open its branches. */
    private final float pivotWeight;

    private float sumX;
    private float sumY;
    private float sumOfWeights;

    /** With more emphasis on the pivots the layout opens in fewer rounds, and is coarser close up. */
    SparseStress(BoardGraph graph, Pivots pivots, Points points, float emphasis) {
        this.graph = graph;
        this.pivots = pivots;
        xs = points.xs;
        ys = points.ys;
        int radius = IntStream.range(0, pivots.count())
                .map(pivot -> pivots.distance(BoardGraph.START, pivot))
                .max()
                .orElseThrow();
        pivotWeight = Math.max(1, (radius / SMALL_RADIUS) * (radius / SMALL_RADIUS)) * emphasis;
    }

    /** Moves each board once. */
    void runRound(SearchControl control) {
        for (int board = 0; board < graph.size(); board++) {
            if (board % BOARDS_BETWEEN_CHECKS == 0) {
                control.checkLimits();
            }
            move(board);
        }
    }

    private void move(int board) {
        sumX = 0;
        sumY = 0;
        sumOfWeights = 0;
        for (int link = graph.firstLink(board); link < graph.firstLink(board + 1); link++) {
            int neighbour = graph.neighbour(link);
            pull(board, neighbour, 1, 1);
            int first = graph.firstLink(neighbour);
            int end = Math.min(first + MOST_LINKS_TO_FOLLOW, graph.firstLink(neighbour + 1));
            for (int onward = first; onward < end; onward++) {
                pull(board, graph.neighbour(onward), 2, TWO_STEPS_WEIGHT);
            }
        }
        for (int pivot = 0; pivot < pivots.count(); pivot++) {
            float steps = pivots.distance(board, pivot);
            pull(board, pivots.board(pivot), steps, pivotWeight / (steps * steps));
        }
        if (!graph.isWhole()) {
            pull(board, BoardGraph.START, pivots.distance(board, 0), RING_WEIGHT * sumOfWeights);
        }
        if (sumOfWeights > 0 && (graph.isWhole() || board != BoardGraph.START)) {
            xs[board] = sumX / sumOfWeights;
            ys[board] = sumY / sumOfWeights;
        }
    }

    /** Adds the point that is so many steps from the other board, in the direction in which this one now lies. */
    private void pull(int board, int other, float steps, float weight) {
        float dx = xs[board] - xs[other];
        float dy = ys[board] - ys[other];
        float length = (float) Math.sqrt(dx * dx + dy * dy);
        if (length > 0) {
            float stretch = steps / length;
            sumX += weight * (xs[other] + stretch * dx);
            sumY += weight * (ys[other] + stretch * dy);
            sumOfWeights += weight;
        }
    }
}

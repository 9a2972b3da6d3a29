package hakoiri.map;

import hakoiri.engine.graph.BoardGraph;
import hakoiri.search.limits.MemoryGuard;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** A few boards that lie far apart, and the distance of every board from each. They stand in for all pairs of boards. */
final class Pivots {
    private final int[] boards;

    /** One row for each board, with one column for each pivot. Two bytes an entry halve the largest array of all. */
    private final char[] distances;

    /**
     * The first pivot is the start, and each next is the board farthest from those before it. In a huge graph those all
     * lie at the ends of a few long corridors, so there the pivots are sampled, which puts them where most boards are.
     *
     * @param onPivot is told how many are done
     */
    Pivots(BoardGraph graph, int count, boolean areSampled, IntConsumer onPivot) {
        boards = new int[count];
        distances = MemoryGuard.chars((long) graph.size() * count);
        int[] fromPivot = MemoryGuard.ints(graph.size());
        int[] fromNearest = MemoryGuard.ints(graph.size());
        int[] queue = MemoryGuard.ints(graph.size());
        Arrays.fill(fromNearest, Integer.MAX_VALUE);
        int farthest = BoardGraph.START;
        for (int pivot = 0; pivot < count; pivot++) {
            boards[pivot] = areSampled ? (int) ((long) graph.size() * pivot / count) : farthest;
            graph.measureFrom(boards[pivot], fromPivot, queue);
            farthest = BoardGraph.START;
            for (int board = 0; board < graph.size(); board++) {
                distances[board * count + pivot] = (char) Math.min(Character.MAX_VALUE, fromPivot[board]);
                fromNearest[board] = Math.min(fromNearest[board], fromPivot[board]);
                farthest = fromNearest[board] > fromNearest[farthest] ? board : farthest;
            }
            onPivot.accept(pivot + 1);
        }
    }

    int count() {
        return boards.length;
    }

    int board(int pivot) {
        return boards[pivot];
    }

    int distance(int board, int pivot) {
        return distances[board * boards.length + pivot];
    }
}

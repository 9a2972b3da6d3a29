package hakoiri.map;

import hakoiri.engine.graph.BoardGraph;
import hakoiri.search.limits.MemoryGuard;
import java.util.Arrays;

/** The distance by which each board is coloured: from a win where that is known, and else from the start. */
final class Shades {
    private static final double USUAL_SHARE = 0.93;

    final boolean areFromWin;
    final int[] distances;
    final int greatest;

    /** The distance within which nearly all boards lie. */
    final int usual;

    Shades(BoardGraph graph) {

        // In a part of a level, a way that leaves the part might be shorter than any within it.
        areFromWin = graph.isWhole() && graph.nearestWin() != BoardGraph.ABSENT;
        distances = areFromWin ? graph.distancesFromWins() : MemoryGuard.ints(graph.size());
        if (!areFromWin) {
            graph.measureFrom(BoardGraph.START, distances, MemoryGuard.ints(graph.size()));
        }
        greatest = Arrays.stream(distances).max().orElseThrow();
        int[] counts = new int[greatest + 1];
        Arrays.stream(distances).forEach(distance -> counts[Math.max(0, distance)]++);
        int distance = 0;
        for (int within = counts[0]; within < USUAL_SHARE * distances.length; within += counts[distance]) {
            distance++;
        }
        usual = Math.max(1, distance);
    }
}

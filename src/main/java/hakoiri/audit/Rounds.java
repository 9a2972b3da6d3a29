package hakoiri.audit;

import hakoiri.answers.grids.Caption;
import java.util.BitSet;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where the rounds of iterative deepening begin. A search with no visited set also comes back to the start within a round.
 *
 * @param entries the takings of the start that begin a round, or may
 * @param areCertain whether they all do
 */
record Rounds(BitSet entries, boolean areCertain) {
    /** Without g, a shorter log can have the look of rounds by accident. */
    private static final int FEWEST_BOARDS = 100;

    static Rounds of(LogGraph graph, IntFunction<Caption> captionOfEntry) {
        float firstG = captionOfEntry.apply(0).g();
        BitSet starts = new BitSet();
        IntStream.range(0, graph.entries())
                .filter(entry -> graph.boardAt(entry) == LogGraph.START)
                .filter(entry ->
                        Float.isNaN(firstG) || captionOfEntry.apply(entry).g() == firstG)
                .forEach(starts::set);
        return new Rounds(starts, !Float.isNaN(firstG) || (graph.entries() >= FEWEST_BOARDS && grow(graph, starts)));
    }

    /** Whether at least two stretches lie between starts, and each later one holds the first one's boards and more. */
    private static boolean grow(LogGraph graph, BitSet starts) {
        int[] bounds =
                starts.stream().filter(entry -> entry < graph.judgedEntries()).toArray();
        if (bounds.length < 3) {
            return false;
        }
        Set<Integer> first = boardsBetween(graph, bounds[0], bounds[1]);
        return IntStream.range(2, bounds.length)
                .mapToObj(next -> boardsBetween(graph, bounds[next - 1], bounds[next]))
                .allMatch(later -> later.size() > first.size() && later.containsAll(first));
    }

    private static Set<Integer> boardsBetween(LogGraph graph, int from, int to) {
        return IntStream.range(from, to).mapToObj(graph::boardAt).collect(Collectors.toSet());
    }
}

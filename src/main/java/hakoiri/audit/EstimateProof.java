package hakoiri.audit;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The search's own h is more than a way from that board to a win. A constant added to every h changes no order, and a program's
 * win may lie a move beyond ours, so the least printed h is taken off first.
 */
record EstimateProof(LogGraph graph, PrintedH h) implements Proof {
    @Override
    public Optional<Finding> firstFault() {
        int[] ways = graph.waysToWin();
        double least = h.least();
        return IntStream.range(0, graph.expanded())
                .filter(board -> h.of(board) - least - h.rounding() > ways[board])
                .mapToObj(board -> new Finding(Fault.ESTIMATE, graph.firstEntryOf(board), board, LogGraph.NONE))
                .findFirst();
    }
}

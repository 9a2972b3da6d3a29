package hakoiri.audit;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** A search that should be optimal ends at a win, and no way through its boards is as short as the optimum. */
record LongerProof(LogGraph graph, Supplier<OptionalInt> optimum) implements Proof {
    @Override
    public Optional<Finding> firstFault() {
        int last = graph.taken() - 1;
        boolean endsAtWin =
                graph.firstWin() != LogGraph.NONE || graph.childrenOf(last).anyMatch(graph::wins);
        int win = endsAtWin ? graph.nearestWin() : LogGraph.NONE;
        if (win == LogGraph.NONE || graph.wayTo(win) <= optimum.get().orElse(LogGraph.NO_WAY)) {
            return Optional.empty();
        }
        int end = graph.firstWin() == LogGraph.NONE ? last : graph.firstWin();
        return Optional.of(new Finding(Fault.LONGER, graph.firstEntryOf(end), win, LogGraph.NONE));
    }
}

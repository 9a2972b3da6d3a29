package hakoiri.audit;

import java.util.BitSet;
import java.util.Optional;

/**
 * A new board after a win was taken. Iterative deepening may print a board at its limit without testing it, so there it takes
 * a board that only wins lead to.
 */
record OverrunProof(LogGraph graph, boolean hasRounds) implements Proof {
    @Override
    public Optional<Finding> firstFault() {
        int win = graph.firstWin();
        // A search that tests boards as it finds them never tests the start.
        if (win == LogGraph.NONE || win == LogGraph.START) {
            return Optional.empty();
        }
        BitSet hasOtherParent = new BitSet();
        for (int board = LogGraph.START; board < graph.expanded(); board++) {
            boolean isOnlyFromWins = graph.finderOf(board) != LogGraph.NONE
                    && graph.finderOf(board) < board
                    && !hasOtherParent.get(board);
            if (board > win && (!hasRounds || isOnlyFromWins)) {
                return Optional.of(new Finding(
                        Fault.OVERRUN,
                        graph.firstEntryOf(board),
                        hasRounds ? graph.finderOf(board) : win,
                        LogGraph.NONE));
            }
            if (hasRounds && !graph.wins(board)) {
                graph.childrenOf(board).forEach(hasOtherParent::set);
            }
        }
        return Optional.empty();
    }
}

package hakoiri.audit;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A round of iterative deepening begins, and a board has not come that is nearer than one already taken. Whatever the limits
 * were, the round that reached the farther board had to reach the nearer one.
 *
 * <p>Ways through the log's boards are enough for this. The nearest board that has not come has only boards of the log on its
 * shortest way, and any way that leaves the log is longer than that.
 */
record RoundsProof(LogGraph graph, BitSet rounds, IntPredicate isNeverAdded) implements Proof {
    @Override
    public Optional<Finding> firstFault() {
        int[] nearestFirst = IntStream.range(0, graph.size())
                .filter(board -> graph.wayTo(board) != LogGraph.NO_WAY && !isNeverAdded.test(board))
                .mapToLong(board -> (long) graph.wayTo(board) << Integer.SIZE | board)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
        int farthest = 0;
        int come = 0;
        int next = 0;
        for (int entry = 0; entry < graph.judgedEntries(); entry++) {
            while (rounds.get(entry) && next < nearestFirst.length && graph.wayTo(nearestFirst[next]) < farthest) {
                int board = nearestFirst[next++];
                if (board >= come) {
                    return Optional.of(new Finding(Fault.MISSED, entry, board, parentOf(board, come)));
                }
            }
            farthest = Math.max(farthest, graph.wayTo(graph.boardAt(entry)));
            come = Math.max(come, graph.boardAt(entry) + 1);
        }
        return Optional.empty();
    }

    private int parentOf(int board, int come) {
        return IntStream.range(0, come)
                .filter(parent -> graph.wayTo(parent) + 1 == graph.wayTo(board)
                        && graph.childrenOf(parent).anyMatch(child -> child == board))
                .findFirst()
                .orElse(graph.finderOf(board));
    }
}

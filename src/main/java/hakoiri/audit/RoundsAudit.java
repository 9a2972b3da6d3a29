package hakoiri.audit;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Judges a log of iterative deepening. The order within a round is free, but each round must have every board down to its depth. */
final class RoundsAudit {
    private final Graph graph;
    private final int[] log;
    private final IntFunction<int[]> childrenOfEntry;

    RoundsAudit(Graph graph, int[] log, IntFunction<int[]> childrenOfEntry) {
        this.graph = graph;
        this.log = log;
        this.childrenOfEntry = childrenOfEntry;
    }

    /** Each start begins a round, unless the log is that of a search which meets the start again within one. */
    Finding run() {
        BitSet starts = new BitSet();
        IntStream.range(0, log.length)
                .filter(entry -> log[entry] == Graph.START)
                .forEach(starts::set);
        Finding best = judge(starts);
        for (int reading = 0; reading < 4 && best.fault().isPresent(); reading++) {
            Finding other =
                    roundsOfWalks(reading % 2, reading >= 2).map(this::judge).orElse(best);
            best = other.sound() > best.sound() ? other : best;
        }
        return best;
    }

    private Finding judge(BitSet rounds) {
        Map<Integer, Integer> parents = new HashMap<>();
        BitSet taken = new BitSet();
        for (int entry = 0; entry < log.length; entry++) {
            if (rounds.get(entry)) {
                Optional<Finding.Due> lacking = firstLacking(taken, parents, radiusOf(taken));
                if (lacking.isPresent()) {
                    return Finding.of(entry, Fault.MISSED, lacking).in(rounds);
                }
                parents.clear();
                taken.clear();
            } else if (!parents.containsKey(log[entry])) {
                return Finding.of(entry, Fault.JUMP, Optional.empty()).in(rounds);
            }
            if (!taken.get(log[entry])) {
                taken.set(log[entry]);
                for (int child : childrenOfEntry.apply(entry)) {
                    parents.merge(child, entry, this::nearerOf);
                }
            }
        }
        int waiting = (int)
                parents.keySet().stream().filter(board -> !taken.get(board)).count();
        return new Finding(
                log.length, Optional.empty(), firstLacking(taken, parents, radiusOf(taken) + 1), waiting, rounds);
    }

    private int nearerOf(int entry, int other) {
        return distanceOf(log[other]) < distanceOf(log[entry]) ? other : entry;
    }

    private int radiusOf(BitSet taken) {
        return taken.stream().map(this::distanceOf).max().orElse(-1);
    }

    private int distanceOf(int board) {
        return graph.distanceOf(board, Integer.MAX_VALUE).orElseThrow();
    }

    /** The nearest board that a round lacks. All nearer ones were taken, so it has a parent there. */
    private Optional<Finding.Due> firstLacking(BitSet taken, Map<Integer, Integer> parents, int radius) {
        return Arrays.stream(graph.within(radius))
                .filter(board -> !taken.get(board) && parents.containsKey(board))
                .mapToObj(board -> new Finding.Due(board, requireNonNull(parents.get(board)), distanceOf(board)))
                .findFirst();
    }

    /**
     * With no test for cycles, a round takes the end of every walk up to some length, so its size is known. This gives where
     * the rounds then begin, if the log has just those boards.
     *
     * @param avoidsUndo whether a walk never goes straight back
     */
    private Optional<BitSet> roundsOfWalks(int firstLength, boolean avoidsUndo) {
        BitSet rounds = new BitSet();
        Map<Integer, Long> ends = new HashMap<>(Map.of(Graph.START, 1L));
        Map<List<Integer>, Long> walks = Map.of(List.of(-1, Graph.START), 1L);
        for (int length = 0, entry = 0; entry < log.length; length++) {
            if (length >= firstLength) {
                rounds.set(entry);
                int end = (int) Math.min(
                        log.length,
                        entry + ends.values().stream().mapToLong(count -> count).sum());
                Map<Integer, Long> left = new HashMap<>(ends);
                if (log[entry] != Graph.START
                        || Arrays.stream(log, entry, end).anyMatch(board -> left.merge(board, -1L, Long::sum) < 0)) {
                    return Optional.empty();
                }
                entry = end;
            }
            walks = longer(walks, avoidsUndo);
            walks.forEach((last, count) -> ends.merge(last.get(1), count, Long::sum));
        }
        return Optional.of(rounds);
    }

    /** Walks are counted by their last two boards. */
    private Map<List<Integer>, Long> longer(Map<List<Integer>, Long> walks, boolean avoidsUndo) {
        Map<List<Integer>, Long> next = new HashMap<>();
        walks.forEach((last, count) -> Arrays.stream(graph.childrenOf(last.get(1)))
                .filter(child -> !avoidsUndo || child != last.get(0))
                .forEach(child -> next.merge(List.of(last.get(1), child), count, Long::sum)));
        return next;
    }
}

package hakoiri.audit;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.Position;
import hakoiri.search.Heuristic;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Follows a log with the frontier that its search must have had. Each waiting board has a priority, and a board may be taken
 * only if none has a lesser one. Ties may be broken in any way.
 */
final class FrontierAudit {
    /** What is known of a board that has been found. */
    private static final class Found {
        int depth;
        int parent;
        int firstParent;
        int lastParent;
        int h;
        boolean isWaiting;
    }

    private final Graph graph;
    private final Algorithm algorithm;
    private final Heuristic<Position> heuristic;
    private final int[] log;
    private final IntFunction<int[]> childrenOfEntry;
    private @Nullable Found[] found = new Found[16];
    /** Each element is a priority and a board. One that is out of date is dropped when it comes to the front. */
    private final PriorityQueue<Long> frontier = new PriorityQueue<>();

    private int waiting;

    /** The children are asked for by entry, so that a diagnosis can leave some moves out. */
    FrontierAudit(Graph graph, Plan plan, int[] log, IntFunction<int[]> childrenOfEntry) {
        this.graph = graph;
        this.log = log;
        this.childrenOfEntry = childrenOfEntry;
        algorithm = plan.algorithm();
        heuristic = plan.heuristic(graph.control());
    }

    Finding run() {
        find(Graph.START, -1, 0);
        for (int entry = 0; entry < log.length; entry++) {
            Found taken = known(log[entry]);
            if (taken == null || !taken.isWaiting) {
                return Finding.of(entry, taken == null ? Fault.JUMP : Fault.REPEAT, Optional.empty());
            }
            // A depth-first search may have come by the board's latest parent.
            int priority = algorithm == Algorithm.DFS ? -taken.lastParent : priorityOf(taken);
            if (front().filter(first -> priorityOf(get(first)) < priority).isPresent()
                    && !isWinOnFinding(entry, taken)) {
                return outOfOrder(entry, priority);
            }
            taken.isWaiting = false;
            waiting--;
            for (int child : childrenOfEntry.apply(entry)) {
                find(child, entry, taken.depth + 1);
            }
        }
        return new Finding(log.length, Optional.empty(), front().map(this::dueOf), waiting, new BitSet());
    }

    /** The depth at which the search has a board that it has found. */
    int depthOf(int board) {
        return get(board).depth;
    }

    /** A search that tests for a win when it finds a board may print that board at once. */
    private boolean isWinOnFinding(int entry, Found taken) {
        return entry == log.length - 1 && taken.lastParent == entry - 1 && graph.wins(log[entry]);
    }

    private void find(int board, int parent, int depth) {
        Found known = known(board);
        boolean isNew = known == null;
        if (known == null) {
            known = new Found();
            known.firstParent = parent;
            known.h = algorithm.usesHeuristic() ? heuristic.estimate(graph.positionOf(board)) : 0;
            found = board < found.length ? found : Arrays.copyOf(found, 2 * board);
            found[board] = known;
        }
        known.lastParent = parent;
        if (isNew || (algorithm == Algorithm.ASTAR && depth < known.depth)) {
            waiting += known.isWaiting ? 0 : 1;
            known.isWaiting = true;
            known.depth = depth;
            known.parent = parent;
            frontier.add((long) priorityOf(known) << Integer.SIZE | board);
        }
    }

    private int priorityOf(Found board) {
        return switch (algorithm) {
            case DFS -> -board.firstParent;
            case GREEDY -> board.h;
            default -> board.depth + board.h;
        };
    }

    private Optional<Integer> front() {
        while (!frontier.isEmpty()) {
            long first = frontier.element();
            Found board = get((int) first);
            if (board.isWaiting && priorityOf(board) == first >> Integer.SIZE) {
                return Optional.of((int) first);
            }
            frontier.remove();
        }
        return Optional.empty();
    }

    private Finding outOfOrder(int entry, int priority) {
        BitSet later = new BitSet();
        Arrays.stream(log, entry, log.length).forEach(later::set);
        int first = front().orElseThrow();
        for (; front().filter(board -> priorityOf(get(board)) < priority).isPresent(); frontier.remove()) {
            int board = front().orElseThrow();
            if (!later.get(board)) {
                return Finding.of(entry, Fault.MISSED, Optional.of(dueOf(board)));
            }
        }
        return Finding.of(entry, Fault.ORDER, Optional.of(dueOf(first)));
    }

    private Finding.Due dueOf(int board) {
        return new Finding.Due(board, get(board).parent, get(board).depth);
    }

    private @Nullable Found known(int board) {
        return board < found.length ? found[board] : null;
    }

    private Found get(int board) {
        return requireNonNull(known(board));
    }
}

package hakoiri.engine.exact;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import hakoiri.search.limits.SearchControl;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Iterative deepening that keeps its tree, tuned. On the same successors it expands the same boards as the textbook's. Nearly all
 * of its time goes into walking the old tree again, and that is several times faster in one array than through objects.
 *
 * <p>Each iteration adds one depth, from left to right, so the boards are numbered in breadth-first order, and the children of
 * board b are those from {@code firstChild[b]} up to {@code firstChild[b + 1]}.
 */
public final class PackedDeepening {
    private static final int BOARDS_BETWEEN_CHECKS = 1 << 14;

    private final SearchControl control;
    private final BoardTable boards;
    private final Expander expander;
    private final Neighbours successors;
    private final IntList firstChild = new IntList();
    private long expanded;

    private PackedDeepening(PackedSpace space, SearchControl control) {
        this.control = control;
        boards = new BoardTable(space.width(), control);
        expander = space.newExpander();
        successors = new Neighbours(space, control);
        boards.add(space.start(), 0);
        firstChild.add(1);
    }

    /** The boards of a shortest solution, or nothing if there is none. It runs inside {@link SearchControl#run}. */
    public static Optional<List<long[]>> solve(PackedSpace space, SearchControl control) {
        return new PackedDeepening(space, control).deepen();
    }

    private Optional<List<long[]>> deepen() {
        control.count(1, 0);
        List<long[]> path = isGoal(0) ? List.of(boards.copyOf(0)) : List.of();
        for (int limit = 1; path.isEmpty(); limit++) {
            int storedBefore = boards.size();
            control.reachDepth(limit);
            control.proveAtLeast(limit);
            path = searchTo(limit);
            control.count(boards.size(), expanded);
            if (boards.size() == storedBefore) {
                return Optional.empty();
            }
        }
        return Optional.of(path);
    }

    /** One iteration. It returns the path to a goal, or an empty one. */
    private List<long[]> searchTo(int limit) {
        // At each depth, the boards from next up to end are still to be entered.
        int[] next = new int[limit];
        int[] end = new int[limit];
        end[0] = 1;
        for (int depth = 0; depth >= 0; ) {
            if (next[depth] == end[depth]) {
                depth--;
                continue;
            }
            int board = next[depth]++;
            if (++expanded % BOARDS_BETWEEN_CHECKS == 0) {
                control.checkLimits();
            }
            if (depth + 1 < limit) {
                depth++;
                next[depth] = firstChild.get(board);
                end[depth] = firstChild.get(board + 1);
            } else {
                int goal = addChildren(board);
                if (goal != BoardTable.ABSENT) {
                    IntStream above = Arrays.stream(next).map(following -> following - 1);
                    return IntStream.concat(above, IntStream.of(goal))
                            .mapToObj(boards::copyOf)
                            .toList();
                }
            }
        }
        return List.of();
    }

    /** Returns the first child that wins, if there is one. */
    private int addChildren(int board) {
        control.count(boards.size(), expanded);
        successors.of(boards, board);
        int goal = BoardTable.ABSENT;
        while (successors.next()) {
            if (boards.add(successors.words(), successors.offset())
                    && goal == BoardTable.ABSENT
                    && isGoal(boards.size() - 1)) {
                goal = boards.size() - 1;
            }
        }
        firstChild.add(boards.size());
        return goal;
    }

    private boolean isGoal(int board) {
        return expander.isGoal(boards.page(board), boards.offset(board));
    }
}

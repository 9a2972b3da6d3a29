package hakoiri.search.fast;

import hakoiri.search.MemoryGuard;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Shortens a solution (Nakhost and Müller's plan neighbourhood search). It gathers the boards that lie near the path,
 * and finds the shortest way that stays among them. It repeats that, with more boards whenever it gains nothing.
 */
final class PathShortener {
    private static final int NARROWEST = 1 << 12;
    private static final int WIDEST = 1 << 18;
    /** All rounds together gather no more boards than this, so that a quick search stays quick. */
    private static final int EFFORT = 2 * WIDEST;

    private final PackedSpace space;
    private final SearchControl control;
    private final Expander expander;
    private final Successors successors;
    private List<long[]> best;
    private long stored;
    private long expanded;

    private PathShortener(PackedSpace space, List<long[]> path, SearchControl control) {
        this.space = space;
        this.control = control;
        expander = space.newExpander();
        successors = new Successors(space.width());
        best = path;
        stored = control.progress().stored();
        expanded = control.progress().expanded();
    }

    static Outcome<List<long[]>> shorten(PackedSpace space, List<long[]> path, SearchControl control) {
        PathShortener shortener = new PathShortener(space, path, control);
        Outcome<List<long[]>> outcome = control.run(shortener::improve);
        return outcome instanceof Outcome.Limited ? new Outcome.Solved<>(shortener.best, false) : outcome;
    }

    private Outcome<List<long[]>> improve() {
        long enough = stored + EFFORT;
        for (int size = NARROWEST; size <= WIDEST && stored + size <= enough; ) {
            BoardTable near = new BoardTable(space.width(), control);
            boolean holdsEveryBoard = gather(near, size + best.size());
            stored += near.size();
            List<long[]> path = shortestWithin(near);
            size *= path.size() < best.size() ? 1 : 4;
            best = path;
            control.reachDepth(best.size() - 1);
            if (holdsEveryBoard) {
                return new Outcome.Solved<>(best, true);
            }
        }
        // The start does not win, or the path would be empty: so one move cannot be beaten.
        return new Outcome.Solved<>(best, best.size() <= 2);
    }

    /** Spreads outward from the path, and says whether the boards ran out first. */
    private boolean gather(BoardTable near, int size) {
        for (long[] board : best) {
            near.add(board, 0);
        }
        int next = 0;
        for (; next < near.size() && near.size() < size; next++) {
            expand(near, next);
            for (int i = 0; i < successors.size(); i++) {
                near.add(successors.words(), successors.offset(i));
            }
        }
        return next == near.size();
    }

    /** Breadth-first search. It must succeed, since these boards include a solution. */
    private List<long[]> shortestWithin(BoardTable near) {
        // The start is board 0, which makes it its own parent. A board that has none has not been reached.
        int[] parents = MemoryGuard.ints(near.size());
        Arrays.fill(parents, 1, parents.length, BoardTable.ABSENT);
        IntList queue = new IntList();
        int board = 0;
        for (int next = 0; !expander.isGoal(near.page(board), near.offset(board)); board = queue.get(next++)) {
            expand(near, board);
            for (int i = 0; i < successors.size(); i++) {
                int found = near.find(successors.words(), successors.offset(i));
                if (found != BoardTable.ABSENT && parents[found] == BoardTable.ABSENT) {
                    parents[found] = board;
                    queue.add(found);
                }
            }
        }
        Deque<long[]> path = new ArrayDeque<>(List.of(near.copyOf(board)));
        for (; board != 0; board = parents[board]) {
            path.push(near.copyOf(parents[board]));
        }
        return List.copyOf(path);
    }

    private void expand(BoardTable table, int board) {
        control.count(stored, ++expanded);
        control.checkLimits();
        successors.clear();
        expander.expand(table.page(board), table.offset(board), Expander.NO_ARRIVAL, successors);
        table.prefetch(successors, 0);
    }
}

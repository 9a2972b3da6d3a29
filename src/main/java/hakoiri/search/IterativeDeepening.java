package hakoiri.search;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Depth-first search from the start, again and again, with a limit that grows by one each round.
 *
 * <p>The tree is kept between rounds. A board that is met again is not worked out again: the search continues through
 * the children that it already has. A board is first met in the round whose limit is its distance from the start, and
 * is entered only there, so the first win is a nearest one. A round that adds no board proves that there is none.
 */
public final class IterativeDeepening {
    /** One round: how many boards of earlier rounds it walked through, and how many it added. */
    public record Round(int limit, long metAgain, int added) {}

    private static final int BOARDS_BETWEEN_CHECKS = 1 << 14;

    private final SearchTree tree;
    private final SearchControl control;
    private final List<Round> rounds = new CopyOnWriteArrayList<>();
    private long expanded;

    public IterativeDeepening(SearchTree tree, SearchControl control) {
        this.tree = tree;
        this.control = control;
    }

    /** The rounds that have ended. Any thread may ask. */
    public List<Round> rounds() {
        return List.copyOf(rounds);
    }

    public Outcome<List<long[]>> solve() {
        return control.run(this::deepen);
    }

    private Outcome<List<long[]>> deepen() {
        control.count(1, 0);
        int goal = tree.isGoal(SearchTree.ROOT) ? SearchTree.ROOT : SearchTree.NONE;
        for (int limit = 1; goal == SearchTree.NONE; limit++) {
            int storedBefore = tree.stored();
            long expandedBefore = expanded;
            control.beginDepth(limit);
            goal = searchTo(limit);
            rounds.add(new Round(limit, expanded - expandedBefore, tree.stored() - storedBefore));
            if (tree.stored() == storedBefore) {
                return new Outcome.Unsolvable<>();
            }
        }
        return new Outcome.Solved<>(tree.pathTo(goal), true);
    }

    /** One round. The stack is explicit because a solution may be deeper than a thread's own. */
    private int searchTo(int limit) {
        int[] next = new int[limit];
        int[] end = new int[limit];
        next[0] = SearchTree.ROOT;
        end[0] = SearchTree.ROOT + 1;
        int depth = 0;
        while (depth >= 0) {
            if (next[depth] == end[depth]) {
                depth--;
                continue;
            }
            int board = next[depth]++;
            enter(board);
            if (depth + 1 < limit) {
                depth++;
                next[depth] = tree.firstChild(board);
                end[depth] = tree.endOfChildren(board);
            } else {
                int goal = tree.winningChild(board);
                if (goal != SearchTree.NONE) {
                    return goal;
                }
            }
        }
        return SearchTree.NONE;
    }

    private void enter(int board) {
        control.beforeBoard();
        tree.visit(board);
        boolean isFirstTime = board == tree.expandedCount();
        if (isFirstTime || expanded % BOARDS_BETWEEN_CHECKS == 0) {
            control.checkLimits();
        }
        if (isFirstTime) {
            tree.expandNext();
        }
        control.count(tree.stored(), ++expanded);
    }
}

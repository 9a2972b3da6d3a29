package hakoiri.search;

import java.util.List;

/**
 * Breadth-first search as the textbooks give it, keeping its whole tree. The tree is also the queue: the boards that
 * wait are those not yet expanded. {@link LayeredSearch} is the same search, tuned, for when no one wants the tree.
 */
public final class BreadthFirst {
    private final SearchTree tree;
    private final SearchControl control;
    private int depth;
    private int endOfDepth;

    private BreadthFirst(SearchTree tree, SearchControl control) {
        this.tree = tree;
        this.control = control;
    }

    /** Grows a new tree until it holds a winning board, and returns the boards on the way there. */
    public static Outcome<List<long[]>> solve(SearchTree tree, SearchControl control) {
        return control.run(new BreadthFirst(tree, control)::findGoal);
    }

    /** Like {@link #solve}, but then goes on until the tree holds every board that can be reached. */
    public static Outcome<List<long[]>> solveAndGoOn(SearchTree tree, SearchControl control) {
        return control.run(() -> {
            BreadthFirst search = new BreadthFirst(tree, control);
            Outcome<List<long[]>> outcome = search.findGoal();
            search.growTo(Integer.MAX_VALUE);
            return outcome;
        });
    }

    /** Grows a tree down to a depth, past any winning boards. */
    public static Outcome<SearchTree> explore(SearchTree tree, int maxDepth, SearchControl control) {
        return control.run(() -> {
            grow(tree, maxDepth, control);
            return new Outcome.Solved<>(tree, true);
        });
    }

    static void grow(SearchTree tree, int maxDepth, SearchControl control) {
        new BreadthFirst(tree, control).growTo(maxDepth);
    }

    private Outcome<List<long[]>> findGoal() {
        control.count(1, 0);
        int goal = tree.isGoal(SearchTree.ROOT) ? SearchTree.ROOT : SearchTree.NONE;
        while (goal == SearchTree.NONE && hasWaiting()) {
            goal = tree.winningChild(expandNext());
        }
        return goal == SearchTree.NONE ? new Outcome.Unsolvable<>() : new Outcome.Solved<>(tree.pathTo(goal), true);
    }

    private void growTo(int maxDepth) {
        while (hasWaiting() && (depth < maxDepth || tree.expandedCount() < endOfDepth)) {
            expandNext();
        }
    }

    private boolean hasWaiting() {
        return tree.expandedCount() < tree.stored();
    }

    private int expandNext() {
        int board = tree.expandedCount();
        if (board == endOfDepth) {
            endOfDepth = tree.stored();
            control.beginDepth(++depth);
        }
        control.beforeBoard();
        control.checkLimits();
        tree.visit(board);
        tree.expandNext();
        control.count(tree.stored(), board + 1L);
        return board;
    }
}

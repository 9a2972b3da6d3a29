package hakoiri.search.fast;

import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import java.util.List;

/**
 * Best-first search for boards too big to search whole. It tries first the boards that show something new, and of those
 * the ones that seem nearest to a win. No board is thrown away, so running out of them still proves "no solution".
 */
public final class QuickSearch {
    private static final int ESTIMATE_WEIGHT = 4;

    private final Guide guide;
    private final SearchControl control;
    private final Expander expander;
    private final Successors successors;
    private final ParentTable links;
    private final BoardTable boards;
    private final Novelty novelty;
    private final List<BucketQueue> byNovelty = List.of(new BucketQueue(), new BucketQueue(), new BucketQueue());

    private QuickSearch(PackedSpace space, Guide guide, SearchControl control) {
        this.guide = guide;
        this.control = control;
        expander = space.newExpander();
        successors = new Successors(space.width());
        links = new ParentTable(space, control);
        boards = links.boards();
        novelty = new Novelty(guide.factCount());
    }

    /** Finds some solution and then shortens it. A limit that is reached while shortening keeps the best so far. */
    public static Outcome<List<long[]>> solve(PackedSpace space, Guide guide, SearchControl control) {
        Outcome<List<long[]>> first = control.run(() -> new QuickSearch(space, guide, control).search());
        return first.found()
                .map(path -> PathShortener.shorten(space, path, control))
                .orElse(first);
    }

    private Outcome<List<long[]>> search() {
        int goal = offer(0);
        for (long expanded = 1; goal == BoardTable.ABSENT; expanded++) {
            int board = takeBest();
            if (board == BoardTable.ABSENT) {
                return new Outcome.Unsolvable<>();
            }
            control.reachDepth(links.depthOf(board) + 1);
            control.checkLimits();
            goal = expand(board);
            control.count(boards.size(), expanded);
        }
        return new Outcome.Solved<>(links.pathTo(goal), false);
    }

    private int takeBest() {
        for (BucketQueue queue : byNovelty) {
            if (!queue.isEmpty()) {
                return queue.take();
            }
        }
        return BoardTable.ABSENT;
    }

    /** Returns a child that wins, if there is one. */
    private int expand(int board) {
        successors.clear();
        expander.expand(boards.page(board), boards.offset(board), Expander.NO_ARRIVAL, successors);
        for (int i = 0; i < successors.size(); i++) {
            int child = links.add(successors.words(), successors.offset(i), board);
            if (child != BoardTable.ABSENT && offer(child) == child) {
                return child;
            }
        }
        return BoardTable.ABSENT;
    }

    /** Queues a new board, or returns it if it wins. */
    private int offer(int board) {
        long[] words = boards.page(board);
        int at = boards.offset(board);
        if (expander.isGoal(words, at)) {
            return board;
        }
        int priority = ESTIMATE_WEIGHT * guide.estimate(words, at) + links.depthOf(board);
        byNovelty.get(novelty.of(guide.featuresOf(words, at))).add(priority, board);
        return BoardTable.ABSENT;
    }
}

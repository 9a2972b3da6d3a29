package hakoiri.engine.quick;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import java.util.List;
import java.util.Optional;

/**
 * Best-first search that tries first the boards that show something new, and of those the ones that seem nearest to a win.
 * No board is thrown away, so running out of them proves that there is no solution.
 */
final class NoveltySearch {
    private static final int ESTIMATE_WEIGHT = 4;

    /** A usual board's successors have fewer pairs of facts than this. One with many more counts as several boards. */
    private static final int PAIRS_A_BOARD = 10_000;

    private final FeatureSpace guide;
    private final Effort effort;
    private final Expander expander;
    private final Neighbours successors;
    private final ParentTable links;
    private final BoardTable boards;
    private final Novelty novelty;
    private final List<BucketQueue> byNovelty = List.of(new BucketQueue(), new BucketQueue(), new BucketQueue());
    private int goal = BoardTable.ABSENT;
    private long pairsJudged;

    /** The board whose successors are being gone through. A turn may end in the middle of them. */
    private int current = BoardTable.ABSENT;

    NoveltySearch(PackedSpace space, FeatureSpace guide, Effort effort) {
        this.guide = guide;
        this.effort = effort;
        expander = space.newExpander();
        successors = new Neighbours(space, effort.control());
        links = new ParentTable(space, effort.control());
        boards = links.boards();
        novelty = new Novelty(guide.factCount());
        offer(0);
    }

    /** Expands up to so many boards, and returns a solution if one has been found. */
    Optional<List<long[]>> advance(int count) {
        long mostPairs = pairsJudged + (long) count * PAIRS_A_BOARD;
        for (int done = 0; done < count && pairsJudged < mostPairs && goal == BoardTable.ABSENT && !isExhausted(); ) {
            if (current == BoardTable.ABSENT) {
                current = takeBest();
                successors.of(boards, current);
            } else if (successors.next()) {
                addSuccessor();
            } else {
                current = BoardTable.ABSENT;
                effort.spend(boards.size());
                done++;
            }
        }
        return goal == BoardTable.ABSENT ? Optional.empty() : Optional.of(links.pathTo(goal));
    }

    boolean isExhausted() {
        return current == BoardTable.ABSENT && byNovelty.stream().allMatch(BucketQueue::isEmpty);
    }

    private int takeBest() {
        return byNovelty.stream()
                .filter(queue -> !queue.isEmpty())
                .findFirst()
                .orElseThrow()
                .take();
    }

    private void addSuccessor() {
        int child = links.add(successors.words(), successors.offset(), current);
        if (child != BoardTable.ABSENT) {
            // Judging a board of many pieces takes long, so the limits are checked for each.
            effort.control().checkStop();
            offer(child);
        }
    }

    /** Queues a new board, unless it wins. */
    private void offer(int board) {
        long[] words = boards.page(board);
        int at = boards.offset(board);
        if (expander.isGoal(words, at)) {
            goal = board;
        } else {
            int priority = ESTIMATE_WEIGHT * guide.estimate(words, at) + links.depthOf(board);
            FeatureSpace.Features features = guide.featuresOf(words, at);
            pairsJudged += (long) features.facts().length * features.facts().length;
            byNovelty.get(novelty.of(features)).add(priority, board);
        }
    }
}

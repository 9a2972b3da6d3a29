package hakoiri.engine.quick;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import java.util.List;
import java.util.Optional;

/**
 * Best-first width search: the frontier is ordered by novelty, and then as in weighted A*. No board is pruned, so the
 * search is complete, and an empty frontier proves that there is no solution.
 */
final class NoveltySearch {
    private static final int HEURISTIC_WEIGHT = 4;

    /** A usual board's successors have fewer pairs of facts than this. One with many more counts as several boards. */
    private static final int PAIRS_A_BOARD = 10_000;

    private final FeatureSpace featureSpace;
    private final Effort effort;
    private final Expander expander;
    private final Neighbours successors;
    private final ParentTable links;
    private final BoardTable boards;
    private final Novelty novelty;
    private final List<BucketQueue> frontierByNovelty =
            List.of(new BucketQueue(), new BucketQueue(), new BucketQueue());
    private int goal = BoardTable.ABSENT;
    private long pairsEvaluated;

    /** The board that is being expanded. A turn may end in the middle of its successors. */
    private int current = BoardTable.ABSENT;

    NoveltySearch(PackedSpace space, FeatureSpace featureSpace, Effort effort) {
        this.featureSpace = featureSpace;
        this.effort = effort;
        expander = space.newExpander();
        successors = new Neighbours(space, effort.control());
        links = new ParentTable(space.start(), effort.control());
        boards = links.boards();
        novelty = new Novelty(featureSpace.factCount());
        offer(0);
    }

    /** Expands up to {@code count} boards, and returns a solution if one has been found. */
    Optional<List<long[]>> advance(int count) {
        long mostPairs = pairsEvaluated + (long) count * PAIRS_A_BOARD;
        for (int done = 0;
                done < count && pairsEvaluated < mostPairs && goal == BoardTable.ABSENT && !isExhausted(); ) {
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
        return current == BoardTable.ABSENT && frontierByNovelty.stream().allMatch(BucketQueue::isEmpty);
    }

    private int takeBest() {
        return frontierByNovelty.stream()
                .filter(queue -> !queue.isEmpty())
                .findFirst()
                .orElseThrow()
                .take();
    }

    private void addSuccessor() {
        int child = links.add(successors.words(), successors.offset(), current);
        if (child != BoardTable.ABSENT) {
            // Evaluating a board of many pieces takes long, so the limits are checked for each.
            effort.control().checkStop();
            offer(child);
        }
    }

    /** Adds a new board to the frontier, unless it wins. */
    private void offer(int board) {
        long[] words = boards.page(board);
        int at = boards.offset(board);
        if (expander.isGoal(words, at)) {
            goal = board;
        } else {
            int priority = HEURISTIC_WEIGHT * featureSpace.estimate(words, at) + links.depthOf(board);
            FeatureSpace.Features features = featureSpace.featuresOf(words, at);
            pairsEvaluated += (long) features.facts().length * features.facts().length;
            frontierByNovelty.get(novelty.of(features)).add(priority, board);
        }
    }
}

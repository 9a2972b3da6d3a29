package hakoiri.search;

import java.util.List;

/** A* search. Its solution is a shortest one, provided that the estimate is never more than the true distance. */
public final class AStar {
    private final Estimate estimate;
    private final SearchControl control;
    private final Expander expander;
    private final Successors successors;
    private final ParentTable links;
    private final BoardTable boards;
    private final BucketQueue open = new BucketQueue();

    private AStar(PackedSpace space, Estimate estimate, SearchControl control) {
        this.estimate = estimate;
        this.control = control;
        expander = space.newExpander();
        successors = new Successors(space.width());
        links = new ParentTable(space);
        boards = links.boards();
    }

    public static Outcome<List<long[]>> solve(PackedSpace space, Estimate estimate, SearchControl control) {
        return control.run(() -> new AStar(space, estimate, control).search());
    }

    private Outcome<List<long[]>> search() {
        enqueue(0);
        for (long expanded = 1; !open.isEmpty(); expanded++) {
            control.beginDepth(open.leastPriority());
            int board = open.take();
            if (expander.isGoal(boards.page(board), boards.offset(board))) {
                return new Outcome.Solved<>(links.pathTo(board), true);
            }
            expand(board);
            control.count(boards.size(), expanded);
            control.checkLimits();
        }
        return new Outcome.Unsolvable<>();
    }

    private void expand(int board) {
        successors.clear();
        expander.expand(boards.page(board), boards.offset(board), Expander.NO_ARRIVAL, successors);
        for (int i = 0; i < successors.size(); i++) {
            int known = boards.find(successors.words(), successors.offset(i));
            if (known == BoardTable.ABSENT) {
                enqueue(links.add(successors.words(), successors.offset(i), board));
            } else if (links.shorten(known, board)) {
                enqueue(known);
            }
        }
    }

    private void enqueue(int board) {
        open.add(links.depthOf(board) + estimate.estimate(boards.page(board), boards.offset(board)), board);
    }
}

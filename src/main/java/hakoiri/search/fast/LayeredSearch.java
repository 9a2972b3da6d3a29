package hakoiri.search.fast;

import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search for speed. It goes a whole layer at a time and keeps no links: only the set of boards at each
 * depth. Those sets are the same in whatever order they are filled, so threads can share a layer and the solution does
 * not depend on how many there are.
 */
public final class LayeredSearch {
    /** One thread finishes a smaller layer in less time than it takes to wake the others. */
    private static final int WORTH_SHARING = 2048;

    private final PackedSpace space;
    private final SearchControl control;
    private final int width;
    private final Shard[] shards;
    private final WorkerPool workers;

    private LayeredSearch(PackedSpace space, WorkerPool workers, SearchControl control) {
        this.space = space;
        this.workers = workers;
        this.control = control;
        width = space.width();
        shards = new Shard[workers.size()];
        for (int i = 0; i < shards.length; i++) {
            shards[i] = new Shard(space, shards, i);
        }
    }

    public static Outcome<List<long[]>> solve(PackedSpace space, int threads, SearchControl control) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            return control.run(() -> new LayeredSearch(space, workers, control).search());
        }
    }

    private Outcome<List<long[]>> search() {
        shards[0].addStart(space.start());
        for (int depth = 0; ; depth++) {
            for (Shard shard : shards) {
                shard.beginLayer();
            }
            report();
            long[] goal = leastGoal();
            if (goal != null) {
                return new Outcome.Solved<>(traceBack(goal, depth), true);
            }
            if (waiting() == 0) {
                return new Outcome.Unsolvable<>();
            }
            control.reachDepth(depth + 1);
            control.proveAtLeast(depth + 1);
            expandLayer();
        }
    }

    private void expandLayer() {
        while (waiting() > 0) {
            control.checkLimits();
            if (shards.length > 1 && waiting() >= WORTH_SHARING) {
                workers.forEach(worker -> shards[worker].expandAndSend());
                workers.forEach(worker -> shards[worker].receive());
            } else {
                for (Shard shard : shards) {
                    shard.expandAlone();
                }
            }
            report();
        }
    }

    private long waiting() {
        long waiting = 0;
        for (Shard shard : shards) {
            waiting += shard.waiting();
        }
        return waiting;
    }

    private void report() {
        long stored = 0;
        long expanded = 0;
        for (Shard shard : shards) {
            stored += shard.stored();
            expanded += shard.expanded();
        }
        control.count(stored, expanded);
    }

    private long @Nullable [] leastGoal() {
        long[] least = null;
        for (Shard shard : shards) {
            long[] goal = shard.goal();
            if (goal != null && (least == null || PackedWords.precedes(goal, 0, least, 0, width))) {
                least = goal;
            }
        }
        return least;
    }

    /** Walks from the goal to the start, each time to the first neighbour that lies one layer up. */
    private List<long[]> traceBack(long[] goal, int goalDepth) {
        Expander expander = space.newExpander();
        long[][] path = new long[goalDepth + 1][];
        path[0] = space.start();
        path[goalDepth] = goal;
        Successors batch = new Successors(width);
        BoardTable neighbours = new BoardTable(width);
        for (int depth = goalDepth - 1; depth > 0; depth--) {
            batch.clear();
            expander.expand(path[depth + 1], 0, Expander.NO_ARRIVAL, batch);
            neighbours.forgetBefore(neighbours.size());
            for (int i = 0; i < batch.size(); i++) {
                neighbours.add(batch.words(), batch.offset(i));
            }
            int first = Integer.MAX_VALUE;
            for (Shard shard : shards) {
                first = shard.leastAtDepth(depth, neighbours, first);
            }
            path[depth] = neighbours.copyOf(first);
        }
        return List.of(path);
    }
}

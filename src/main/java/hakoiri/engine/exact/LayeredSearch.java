package hakoiri.engine.exact;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import hakoiri.engine.PackedWords;
import hakoiri.engine.WorkerPool;
import hakoiri.search.limits.SearchControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search for speed. It is a frontier search, a layer at a time, without parent links. Only the boards that a
 * move can still lead to are held, and each finished layer is kept as a small {@link LayerFilter}. A layer is the same set in whatever
 * order it is filled, so threads can share a layer, and the solution does not depend on how many there are.
 */
public final class LayeredSearch {
    /** One thread finishes a smaller layer in less time than it takes to wake the others. */
    private static final int WORTH_SHARING = 2048;

    /** At first the JIT compiler has more use for another core than the search has, and many searches end before this. */
    private static final int BOARDS_BEFORE_SHARING = 1 << 15;

    private final PackedSpace space;
    private final SearchControl control;
    private final int width;

    private final WorkerPool workers;
    private final SpillFile file;
    private final long allowedBytes;

    /** For each depth, a filter from each of the shards that there were then. */
    private final List<LayerFilter[]> layers = new ArrayList<>();

    private Shard[] shards;

    /** Boards that the first shard stored and expanded, and did not hand over. */
    private long earlierBoards;

    /** The memory that finished layers take, and how many of the first layers have gone to the file instead. */
    private long layerBytes;

    private int spilledLayers;

    private LayeredSearch(
            PackedSpace space, WorkerPool workers, SpillFile file, long allowedBytes, SearchControl control) {
        this.file = file;
        this.allowedBytes = allowedBytes;
        this.space = space;
        this.workers = workers;
        this.control = control;
        width = space.width();
        shards = newShards(1);
    }

    private Shard[] newShards(int count) {
        Shard[] all = new Shard[count];
        for (int i = 0; i < count; i++) {
            all[i] = new Shard(space, all, i, control);
        }
        return all;
    }

    /** The boards of a shortest solution, or nothing if there is none. It runs inside {@link SearchControl#run}. */
    public static Optional<List<long[]>> solve(PackedSpace space, int threads, SearchControl control) {
        return solve(space, threads, LayerAllowance.usual(), control);
    }

    public static Optional<List<long[]>> solve(
            PackedSpace space, int threads, LayerAllowance allowance, SearchControl control) {
        try (WorkerPool workers = new WorkerPool(threads);
                SpillFile file = new SpillFile(allowance.folder(), control)) {
            return new LayeredSearch(space, workers, file, allowance.bytes(), control).search();
        }
    }

    private Optional<List<long[]>> search() {
        Shard.addToOwner(shards, space.start(), 0, Expander.NO_MARKS);
        for (int depth = 0; ; depth++) {
            shareIfWorthIt();
            LayerFilter[] filters = new LayerFilter[shards.length];
            forEachShard(shards[0].coming(), shard -> filters[shard] = shards[shard].beginLayer());
            layers.add(filters);
            report();
            long[] goal = leastGoal();
            if (goal != null) {
                return Optional.of(traceBack(goal, depth));
            }
            if (waiting() == 0) {
                return Optional.empty();
            }
            control.reachDepth(depth + 1);
            control.proveAtLeast(depth + 1);
            expandLayer();
            keepWithinAllowance(depth);
        }
    }

    private void shareIfWorthIt() {
        Shard first = shards[0];
        if (shards.length < workers.size()
                && first.stored() >= BOARDS_BEFORE_SHARING
                && first.coming() >= WORTH_SHARING) {
            shards = newShards(workers.size());
            earlierBoards = first.handOver(shards);
        }
    }

    /** The oldest layers are needed last, so they go to the file first. */
    private void keepWithinAllowance(int finished) {
        for (LayerFilter filter : layers.get(finished)) {
            layerBytes += filter.bytes();
        }
        for (; layerBytes > allowedBytes; spilledLayers++) {
            for (LayerFilter filter : layers.get(spilledLayers)) {
                layerBytes -= filter.bytes();
                filter.spillTo(file);
            }
        }
    }

    private void expandLayer() {
        for (long waiting = waiting(); waiting > 0; waiting = waiting()) {
            control.checkLimits();
            if (shards.length == 1) {
                shards[0].expandAlone();
            } else {
                forEachShard(waiting, shard -> shards[shard].expandAndSend());
                forEachShard(waiting, shard -> shards[shard].receive());
            }
            report();
        }
    }

    private void forEachShard(long boards, IntConsumer work) {
        if (shards.length > 1 && boards >= WORTH_SHARING) {
            workers.forEach(work);
        } else {
            for (int shard = 0; shard < shards.length; shard++) {
                work.accept(shard);
            }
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
        long stored = earlierBoards;
        long expanded = earlierBoards;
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

    /**
     * Walks from the goal to the start, each time to the first neighbour that the layer above may hold. A false positive
     * shows a step or two later, and the walk then backtracks. Only a true shortest path can reach the start.
     */
    private List<long[]> traceBack(long[] goal, int goalDepth) {
        Neighbours neighbours = new Neighbours(space, control);
        long[][] path = new long[goalDepth + 1][];
        int[] tried = new int[goalDepth + 1];
        path[0] = space.start();
        path[goalDepth] = goal;
        // The start may be a board that cannot be entered, so the last step is looked for from its side.
        BoardTable nextToStart = new BoardTable(width, control);
        for (neighbours.of(path[0], 0); goalDepth > 1 && neighbours.next(); ) {
            nextToStart.add(neighbours.words(), neighbours.offset());
        }
        for (int depth = goalDepth; depth > 1; ) {
            neighbours.of(path[depth], 0);
            boolean isFound = false;
            for (int seen = 1; !isFound && neighbours.next(); seen++) {
                if (seen > tried[depth]) {
                    tried[depth] = seen;
                    isFound = depth == 2
                            ? nextToStart.find(neighbours.words(), neighbours.offset()) != BoardTable.ABSENT
                            : mayLieAt(depth - 1, neighbours.words(), neighbours.offset());
                }
            }
            if (isFound) {
                depth--;
                tried[depth] = 0;
                path[depth] = Arrays.copyOfRange(neighbours.words(), neighbours.offset(), neighbours.offset() + width);
            } else {
                depth++;
            }
        }
        return List.of(path);
    }

    private boolean mayLieAt(int depth, long[] words, int at) {
        long hash = PackedWords.hash(words, at, width);
        LayerFilter[] filters = layers.get(depth);
        return filters[Shard.ownerOf(hash, filters.length)].mayHold(hash, file);
    }
}

package hakoiri.blocks.tiles;

import hakoiri.engine.WorkerPool;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.MemoryClaim;
import hakoiri.search.limits.SearchControl;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The databases of one partition of a grid's tiles. They are built once for the whole process, a layer at a time, by whichever
 * searches need them. So a search that is stopped leaves its work to the next.
 */
final class PatternDatabases {
    private static final long MILLIS_BETWEEN_CHECKS = 20;

    private record Key(TileGrid grid, int patternSize) {}

    private static final Map<Key, PatternDatabases> CACHE = new ConcurrentHashMap<>();

    private final TileGrid grid;
    private final List<List<Integer>> patterns;
    private final long tableBytes;
    private final long peakBytes;
    private final Capacity share;

    /** The tables serve every later level of this grid, so their claim is open for as long as they are in the cache. */
    private final MemoryClaim claim = new MemoryClaim().open();

    private final Lock building = new ReentrantLock();
    private final List<byte[]> tables = new CopyOnWriteArrayList<>();
    private @Nullable PatternSearch search;
    private volatile int percentBuilt;

    private PatternDatabases(Key key) {
        grid = key.grid();
        patterns = grid.patterns(key.patternSize());
        tableBytes = patterns.stream().mapToLong(PatternSearch::tableBytes).sum();
        peakBytes = tableBytes + PatternSearch.workingBytes(patterns.get(0));
        share = Capacity.shared(1, peakBytes, claim);
    }

    /** The databases of a canonical grid, or nothing if the memory budget has no room for them. */
    static Optional<PatternDatabases> of(TileGrid grid, int patternSize, int threads, SearchControl control) {
        Key key = new Key(grid, patternSize);
        PatternDatabases databases = CACHE.computeIfAbsent(key, PatternDatabases::new);
        // Those of other grids give way, so that the boards which came earlier make no difference.
        boolean isBuilt = databases.build(threads, control)
                || (evict(other -> !other.grid.equals(grid)) && databases.build(threads, control));
        if (!isBuilt) {
            evict(databases::equals);
        }
        return isBuilt ? Optional.of(databases) : Optional.empty();
    }

    /** Returns whether any were in the cache. */
    private static boolean evict(Predicate<PatternDatabases> which) {
        List<PatternDatabases> evicted = CACHE.values().stream().filter(which).toList();
        CACHE.values().removeAll(evicted);
        evicted.forEach(databases -> databases.claim.close());
        return !evicted.isEmpty();
    }

    List<List<Integer>> patterns() {
        return patterns;
    }

    /** For each pattern, the steps that its tiles need from each {@linkplain PatternSearch placement}. */
    byte[][] tables() {
        return tables.toArray(byte[][]::new);
    }

    private boolean isComplete() {
        return tables.size() == patterns.size();
    }

    /** Returns false if memory ran out. Any other limit ends the caller's search. */
    private boolean build(int threads, SearchControl control) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            while (!isComplete()) {
                control.reportTables(OptionalInt.of(percentBuilt));
                control.checkLimits();
                if (control.run(() -> takeTurn(workers)).ranOutOf(Limit.MEMORY)) {
                    return false;
                }
            }
            return true;
        } finally {
            control.reportTables(OptionalInt.empty());
        }
    }

    /** Builds one more layer, unless another search is doing so. Returns whether it did. */
    private boolean takeTurn(WorkerPool workers) {
        try {
            if (!building.tryLock(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS)) {
                return false;
            }
        } catch (InterruptedException cancelled) {
            // Whoever interrupts a search cancels its control too, which the caller checks next.
            return false;
        }
        try {
            if (!isComplete()) {
                buildLayer(workers);
            }
            return true;
        } finally {
            building.unlock();
        }
    }

    private void buildLayer(WorkerPool workers) {
        PatternSearch current = search;
        if (current == null) {
            share.require(1);
            current = new PatternSearch(grid, patterns.get(tables.size()));
            search = current;
        }
        boolean hasMore = current.expandLayer(workers);
        percentBuilt =
                (int) (100 * (placements(tables.size()) + current.placementsReached()) / placements(patterns.size()));
        if (!hasMore) {
            search = null;
            tables.add(current.distances());
        }
        if (isComplete()) {
            share.shrinkTo((double) tableBytes / peakBytes);
        }
    }

    /** In how many ways the tiles of the first so many patterns can stand, pattern by pattern. */
    private long placements(int count) {
        return patterns.stream()
                .limit(count)
                .mapToLong(pattern ->
                        LongStream.range(0, pattern.size()).reduce(1, (ways, placed) -> ways * (grid.area() - placed)))
                .sum();
    }
}

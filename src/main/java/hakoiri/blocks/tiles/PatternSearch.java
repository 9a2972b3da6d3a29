package hakoiri.blocks.tiles;

import hakoiri.engine.WorkerPool;
import hakoiri.search.limits.MemoryGuard;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/**
 * Fills one pattern database, by breadth-first search backwards from the goal. A <i>placement</i> gives the cell of each of the
 * pattern's tiles in four bits, and is its own index in the table. The other tiles move for free, which makes the databases of
 * disjoint patterns additive. So a state is a placement and the region of cells that the gap can reach, a set of 16 bits.
 *
 * <p>A step takes one tile to a cell of the other colour, as on a chessboard. So no layer reaches a placement that it also
 * expands, and threads can share a layer in any order with the same result.
 */
final class PatternSearch {
    static final int CELL_BITS = 4;
    static final int MOST_CELLS = 1 << CELL_BITS;

    private static final int CELL_MASK = MOST_CELLS - 1;
    private static final int WORDS_PER_TASK = 1 << 10;
    private static final VarHandle CHARS = MethodHandles.arrayElementVarHandle(char[].class);
    private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);

    private final int placementBits;
    private final int columns;
    private final int allCells;
    private final int firstColumn;
    private final int lastColumn;
    private final int[] neighbours;

    /** For each placement, the fewest steps of the pattern's tiles, wherever the gap is. */
    private final byte[] distances;

    /** For each placement, the cells in which the gap has been seen. */
    private final char[] seenGaps;

    // Sets of placements, a bit each. Going through them in order keeps the memory accesses close together.
    private long[] frontier;
    private long[] nextFrontier;

    private int depth;
    private final LongAdder placementsReached = new LongAdder();

    PatternSearch(TileGrid grid, List<Integer> pattern) {
        placementBits = CELL_BITS * pattern.size();
        columns = grid.columns();
        allCells = (1 << grid.area()) - 1;
        firstColumn =
                IntStream.range(0, grid.rows()).map(row -> 1 << (row * columns)).sum();
        lastColumn = firstColumn << (columns - 1);
        neighbours = IntStream.range(0, grid.area())
                .map(cell -> around(1 << cell) & allCells)
                .toArray();
        distances = MemoryGuard.bytes(tableBytes(pattern));
        seenGaps = MemoryGuard.chars(distances.length);
        frontier = MemoryGuard.longs(distances.length / Long.SIZE + 1);
        nextFrontier = MemoryGuard.longs(frontier.length);
        int goal = IntStream.range(0, pattern.size())
                .map(i -> pattern.get(i) << (CELL_BITS * i))
                .sum();
        reach(goal, region(1 << grid.gapGoal(), freeCells(goal)));
        placementsReached.increment();
    }

    static long tableBytes(List<Integer> pattern) {
        return 1L << (CELL_BITS * pattern.size());
    }

    /** What the search needs besides its table. */
    static long workingBytes(List<Integer> pattern) {
        return tableBytes(pattern) * Character.BYTES + 2 * tableBytes(pattern) / Byte.SIZE;
    }

    byte[] distances() {
        return distances;
    }

    long placementsReached() {
        return placementsReached.sum();
    }

    /** Expands one layer, and returns whether it found another. */
    boolean expandLayer(WorkerPool workers) {
        long[] expanded = frontier;
        frontier = nextFrontier;
        nextFrontier = expanded;
        depth++;
        AtomicInteger nextTask = new AtomicInteger();
        workers.forEach(worker -> {
            for (int word; (word = nextTask.getAndAdd(WORDS_PER_TASK)) < frontier.length; ) {
                expandWords(word, Math.min(word + WORDS_PER_TASK, frontier.length));
            }
        });
        // The frontier is empty by now.
        return !Arrays.equals(nextFrontier, frontier);
    }

    private void expandWords(int first, int end) {
        int reached = 0;
        for (int word = first; word < end; word++) {
            for (long bits = frontier[word]; bits != 0; bits &= bits - 1) {
                reached += expand(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
            }
            frontier[word] = 0;
        }
        placementsReached.add(reached);
    }

    /** Slides each tile into each neighbouring cell that the gap can reach. Returns how many placements were new. */
    private int expand(int placement) {
        int gaps = seenGaps[placement];
        int free = freeCells(placement);
        int reached = 0;
        for (int shift = 0; shift < placementBits; shift += CELL_BITS) {
            int from = (placement >>> shift) & CELL_MASK;
            for (int targets = neighbours[from] & gaps; targets != 0; targets &= targets - 1) {
                int to = Integer.numberOfTrailingZeros(targets);
                int next = placement ^ ((from ^ to) << shift);
                int gap = 1 << from;
                if ((seenGaps[next] & gap) == 0) {
                    reached += reach(next, region(gap, free ^ gap ^ (1 << to))) ? 1 : 0;
                }
            }
        }
        return reached;
    }

    /** Adds a state to the next layer, and returns whether it is the first of its placement. */
    private boolean reach(int placement, int gaps) {
        boolean isFirst = (char) CHARS.getAndBitwiseOr(seenGaps, placement, (char) gaps) == 0;
        LONGS.getAndBitwiseOr(nextFrontier, placement / Long.SIZE, 1L << placement);
        if (isFirst) {
            distances[placement] = (byte) depth;
        }
        return isFirst;
    }

    private int freeCells(int placement) {
        int free = allCells;
        for (int shift = 0; shift < placementBits; shift += CELL_BITS) {
            free ^= 1 << ((placement >>> shift) & CELL_MASK);
        }
        return free;
    }

    /** A flood fill of the free cells. */
    private int region(int gap, int free) {
        int region = 0;
        for (int grown = gap; grown != region; grown |= around(region) & free) {
            region = grown;
        }
        return region;
    }

    private int around(int cells) {
        return (cells << columns) | (cells >>> columns) | ((cells & ~lastColumn) << 1) | ((cells & ~firstColumn) >>> 1);
    }
}

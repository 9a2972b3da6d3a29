package hakoiri.blocks.tiles;

import hakoiri.search.limits.MemoryGuard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;

/**
 * Beam search on tiles, at one width: a breadth-first search that keeps only the best-ranked boards of each layer.
 *
 * <p>Each board of the beam has a slot in flat arrays. A child is ranked without being made, and a parent hands its slot on to
 * one of its children, so most layers copy few boards.
 */
final class TileBeam {
    /** A stage that takes so many layers for each of its rows and columns has gone astray. */
    private static final int MOST_LAYERS = 200;

    /** The pull of a stage's targets is 1 up to so many rows plus columns, and grows with the box beyond that. */
    private static final double SIZE_OF_PULL = 16;

    /** What a placing of the targets costs once it has been generated as often as the beam is wide. */
    private static final int COST_OF_VISITS = 50;

    private static final int DIRECTIONS = 4;
    private static final int COUNT_BITS = 0xFFFF;
    private static final int MOST_HASHES = 1 << 22;
    private static final int BOARDS_BETWEEN_CHECKS = 1 << 12;

    private final TileGrid grid;
    private final BeamRank rank;
    private final int width;
    private final IntConsumer progress;
    private final int[] offsets;
    private final SplittableRandom random;

    /** A board's hash is the sum, over its tiles, of the tile's key times its cell's. */
    private final long[] tileKeys;

    private final long[] cellKeys;

    /** Hashes of boards that were generated. A new one replaces an old one, so a duplicate may pass, which only costs room. */
    private final long[] seen;

    /** The same for placings of the targets and the gap, each with how often it was generated. */
    private final long[] visits;

    // Each slot holds a board, and after it the cell of each target.
    private final int stride;
    private final short[] boards;
    private final int[] gaps;
    private final int[] ranks;
    private final int[] distances;
    private final long[] hashes;
    private final int[] cameFrom;

    private int[] layer;
    private int[] nextLayer;
    private int size;
    private final int[] freeSlots;
    private int free;
    private final int[] childrenLeft;

    /** Each is a child's rank, and then its parent's place in the layer times four plus its direction. */
    private final long[] candidates;

    private int[] targets = {};
    private final int[] placeAmongTargets;
    private int unreported;
    private boolean hasDroppedAny;

    /** @param progress is told of every few thousand boards that are expanded, and may end the search by throwing */
    TileBeam(TileGrid grid, BeamRank rank, int width, long seed, IntConsumer progress) {
        this.grid = grid;
        this.width = width;
        this.progress = progress;
        this.rank = rank;
        offsets = new int[] {-grid.columns(), grid.columns(), -1, 1};
        random = new SplittableRandom(seed);
        tileKeys = random.longs(grid.area()).toArray();
        cellKeys = random.longs(grid.area()).toArray();
        seen = MemoryGuard.longs(Integer.highestOneBit((int) Math.min(MOST_HASHES, Math.max(1 << 14, 32L * width))));
        visits = new long[1 << 16];
        stride = strideOf(grid);
        boards = new short[Math.multiplyExact(width, stride)];
        gaps = new int[width];
        ranks = new int[width];
        distances = new int[width];
        hashes = new long[width];
        cameFrom = new int[width];
        layer = new int[width];
        nextLayer = new int[width];
        freeSlots = new int[width];
        childrenLeft = new int[width];
        candidates = MemoryGuard.longs((long) DIRECTIONS * width);
        placeAmongTargets = new int[grid.area()];
    }

    private static int strideOf(TileGrid grid) {
        return grid.area() + Math.min(grid.rows(), grid.columns());
    }

    /** About how much memory a search needs for each board of its width, if a stage takes so many layers. */
    static long bytesPerBoard(TileGrid grid, int layers) {
        return (long) Short.BYTES * strideOf(grid) + (long) Integer.BYTES * layers + 100;
    }

    private void report() {
        int expanded = unreported;
        unreported = 0;
        progress.accept(expanded);
    }

    /** Whether any layer was too large for the width. If none was, a wider search would find nothing new. */
    boolean hasDroppedAny() {
        return hasDroppedAny;
    }

    /**
     * The cells that the gap enters until the stage's goal is met, or nothing if this width fails.
     *
     * @param mostSteps the most that the rest of the whole solution may take
     */
    Optional<int[]> solve(int[] board, BeamStage stage, int mostSteps) {
        begin(board, stage);
        if (stage.targets().isEmpty()
                ? distances[0] == 0
                : stage.targets().stream().allMatch(tile -> board[tile] == tile)) {
            return Optional.of(new int[0]);
        }
        List<int[]> links = new ArrayList<>();
        while (size > 0 && links.size() < MOST_LAYERS * stage.size()) {
            int count = generate(stage, mostSteps - links.size() - 1);
            if (count < 0) {
                report();
                return Optional.of(pathOf(Tiles.gapOf(board), links, (int) candidates[0]));
            }
            hasDroppedAny |= count > width;
            links.add(advance(Selection.keepLeast(candidates, count, width)));
        }
        return Optional.empty();
    }

    private void begin(int[] board, BeamStage stage) {
        targets = stage.targets().stream().mapToInt(tile -> tile).toArray();
        Arrays.fill(placeAmongTargets, -1);
        Arrays.setAll(freeSlots, index -> width - 1 - index);
        free = width - 1;
        for (int index = 0; index < targets.length; index++) {
            placeAmongTargets[targets[index]] = index;
        }
        distances[0] = 0;
        for (int cell = 0; cell < board.length; cell++) {
            put(0, board[cell], cell);
            distances[0] += board[cell] == Tiles.GAP ? 0 : rank.distance(cell, board[cell]);
        }
        gaps[0] = Tiles.gapOf(board);
        cameFrom[0] = -1;
        // Only differences of ranks and of hashes matter. A new first hash spares clearing the boards that were seen.
        ranks[0] = 0;
        hashes[0] = random.nextLong();
        Arrays.fill(visits, 0);
        layer[0] = 0;
        size = 1;
    }

    private void put(int slot, int tile, int cell) {
        boards[slot * stride + cell] = (short) tile;
        if (tile != Tiles.GAP && placeAmongTargets[tile] >= 0) {
            boards[slot * stride + grid.area() + placeAmongTargets[tile]] = (short) cell;
        }
    }

    /**
     * Ranks the layer's children, and returns how many there are. If any meets the stage's goal it returns -1, with the best of
     * those as the first candidate.
     */
    private int generate(BeamStage stage, int stepsLeft) {
        int count = 0;
        long solved = Long.MAX_VALUE;
        double pull = BeamRank.SCALE * Math.max(1, stage.size() / SIZE_OF_PULL);
        for (int place = 0; place < size; place++) {
            if (++unreported == BOARDS_BETWEEN_CHECKS) {
                report();
            }
            int slot = layer[place];
            int gap = gaps[slot];
            for (int way = 0; way < DIRECTIONS; way++) {
                int from = gap + offsets[way];
                if (from == cameFrom[slot] || !staysInside(stage, gap, way)) {
                    continue;
                }
                int tile = boards[slot * stride + from];
                int distance = distances[slot] + rank.distance(gap, tile) - rank.distance(from, tile);
                if (distance > stepsLeft || !isNew(hashes[slot] + tileKeys[tile] * (cellKeys[gap] - cellKeys[from]))) {
                    continue;
                }
                double left = targets.length == 0 ? 0 : workOnTargets(slot, tile, from);
                long key = ranks[slot] + rank.change(boards, slot * stride, from, gap) + (long) (pull * left);
                candidates[count++] = key << Integer.SIZE | (place * DIRECTIONS + way);
                solved =
                        (targets.length == 0 ? distance : left) == 0 ? Math.min(solved, candidates[count - 1]) : solved;
            }
        }
        candidates[0] = solved == Long.MAX_VALUE ? candidates[0] : solved;
        return solved == Long.MAX_VALUE ? count : -1;
    }

    private boolean staysInside(BeamStage stage, int gap, int way) {
        int row = rank.rowOf(gap) + (way == 0 ? -1 : way == 1 ? 1 : 0);
        return stage.contains(row, rank.columnOf(gap) + (way < 2 ? 0 : offsets[way]));
    }

    private boolean isNew(long hash) {
        int index = (int) (hash >>> Integer.SIZE) & (seen.length - 1);
        boolean isNew = seen[index] != hash;
        seen[index] = hash;
        return isNew;
    }

    /**
     * What the targets still need once a tile has slid from a cell into the gap, or 0 if all are home. The gap is drawn to the
     * worst of them. A placing that was generated often counts against itself, or else the beam would circle in front of the
     * last two tiles of an edge, which must first move away from home.
     */
    private double workOnTargets(int slot, int moved, int from) {
        int sum = 0;
        int worst = 0;
        long placing = cellKeys[from];
        for (int index = 0, at = slot * stride + grid.area(); index < targets.length; index++) {
            int tile = targets[index];
            int cell = tile == moved ? gaps[slot] : boards[at + index];
            if (cell != tile) {
                int distance = rank.distance(cell, tile);
                sum += distance;
                worst = Math.max(worst, rank.distance(cell, from) + 2 * distance);
                placing += tileKeys[tile] * cellKeys[cell];
            }
        }
        int index = (int) (placing >>> Integer.SIZE) & (visits.length - 1);
        int count = (visits[index] & ~COUNT_BITS) == (placing & ~COUNT_BITS) ? (int) (visits[index] & COUNT_BITS) : 0;
        visits[index] = (placing & ~COUNT_BITS) | Math.min(COUNT_BITS, count + 1);
        return sum == 0 ? 0 : worst + 2 * sum + (double) COST_OF_VISITS * count / width;
    }

    /** Makes the first candidates the next layer, and returns each one's parent and direction. */
    private int[] advance(int count) {
        int[] links = new int[count];
        Arrays.fill(childrenLeft, 0, size, 0);
        for (int index = 0; index < count; index++) {
            links[index] = (int) candidates[index];
            childrenLeft[links[index] / DIRECTIONS]++;
        }
        for (int place = 0; place < size; place++) {
            if (childrenLeft[place] == 0) {
                freeSlots[free++] = layer[place];
            }
        }
        for (int index = 0; index < count; index++) {
            int place = links[index] / DIRECTIONS;
            nextLayer[index] = --childrenLeft[place] == 0 ? layer[place] : copyOf(layer[place]);
            slide(nextLayer[index], links[index] % DIRECTIONS);
        }
        int[] done = layer;
        layer = nextLayer;
        nextLayer = done;
        size = count;
        return links;
    }

    private int copyOf(int slot) {
        int copy = freeSlots[--free];
        System.arraycopy(boards, slot * stride, boards, copy * stride, stride);
        gaps[copy] = gaps[slot];
        ranks[copy] = ranks[slot];
        distances[copy] = distances[slot];
        hashes[copy] = hashes[slot];
        return copy;
    }

    private void slide(int slot, int way) {
        int gap = gaps[slot];
        int from = gap + offsets[way];
        int tile = boards[slot * stride + from];
        ranks[slot] += rank.change(boards, slot * stride, from, gap);
        distances[slot] += rank.distance(gap, tile) - rank.distance(from, tile);
        hashes[slot] += tileKeys[tile] * (cellKeys[gap] - cellKeys[from]);
        put(slot, tile, gap);
        put(slot, Tiles.GAP, from);
        gaps[slot] = from;
        cameFrom[slot] = gap;
    }

    private int[] pathOf(int firstGap, List<int[]> links, int last) {
        int[] path = new int[links.size() + 1];
        for (int depth = links.size(), link = last; depth >= 0; depth--) {
            path[depth] = offsets[link % DIRECTIONS];
            link = depth == 0 ? link : links.get(depth - 1)[link / DIRECTIONS];
        }
        for (int depth = 0; depth < path.length; depth++) {
            path[depth] += depth == 0 ? firstGap : path[depth - 1];
        }
        return path;
    }
}

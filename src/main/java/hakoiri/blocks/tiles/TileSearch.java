package hakoiri.blocks.tiles;

import hakoiri.puzzle.Direction;
import hakoiri.search.limits.SearchControl;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * IDA* on one board that it changes and changes back, so that it holds nothing but its path. It never undoes its last step
 * at once. The board must be solvable, or the search would not end.
 *
 * <p>It begins with linear conflicts, and between rounds takes up larger pattern databases as it grows long. It goes by its own
 * count of boards, even if the databases are built already, so that its counts depend on nothing but its board. Its solution is
 * the same under any admissible heuristic: the first of the shortest, in the order of the directions.
 */
final class TileSearch {
    private static final int BOARDS_BETWEEN_CHECKS = 1 << 16;
    private static final int MOST_CHILDREN = Direction.values().length;
    private static final int NO_CELL = -1;
    private static final int FIELD_BITS = 21;
    private static final long FIELD_MASK = (1 << FIELD_BITS) - 1;

    /** The pattern size to take up after a round that ends with so many boards expanded. */
    private record Upgrade(long expanded, int patternSize) {}

    private static final List<Upgrade> UPGRADES =
            List.of(new Upgrade(30_000, AdditivePatterns.SMALL), new Upgrade(300_000, AdditivePatterns.LARGE));

    private final TileGrid grid;
    private final int[] board;
    private final SearchControl control;

    /** For each cell, those beside it, in the order of the directions. */
    private final int[][] neighbours;

    private final Queue<Upgrade> upgrades = new ArrayDeque<>();
    private int threads = 1;
    private TileHeuristic heuristic;
    private long expanded;

    /** The path to the present board: the gap's cell at each depth. */
    private int[] gaps = {};

    private int depth;

    /** The children that wait, each as three fields: its parent's depth, the cell of the tile that slides, and its estimate. */
    private long[] stack = {};

    private int waiting;

    TileSearch(TileGrid grid, int[] board, SearchControl control) {
        this.grid = grid;
        this.board = board;
        this.control = control;
        heuristic = new LinearConflicts(grid.rows(), grid.columns());
        neighbours = IntStream.range(0, board.length).mapToObj(grid::neighbours).toArray(int[][]::new);
    }

    /** Lets it use pattern databases, which so many threads build. */
    void allowPatterns(int buildingThreads) {
        threads = buildingThreads;
        upgrades.addAll(UPGRADES);
    }

    /** The cells to which the gap goes in a shortest solution, if that has at most so many steps. */
    Optional<int[]> run(int mostSteps) {
        int first = heuristic.of(board);
        control.count(1, 0);
        Optional<int[]> path = first == 0 ? Optional.of(new int[0]) : Optional.empty();
        // Every step changes f by an even number, so the limit can rise by two.
        for (int limit = first; path.isEmpty() && limit <= mostSteps; limit += 2) {
            control.proveAtLeast(limit);
            control.reachDepth(limit);
            upgradeIfDue();
            path = searchTo(limit);
            control.count(limit + 1L, expanded);
        }
        return path;
    }

    /** Where memory is short, the heuristic stays as it is. */
    private void upgradeIfDue() {
        while (!upgrades.isEmpty() && expanded >= upgrades.element().expanded()) {
            AdditivePatterns.of(grid, upgrades.remove().patternSize(), threads, control)
                    .ifPresent(stronger -> heuristic = stronger);
        }
    }

    /** One round, depth first. The stack is explicit, because a large board's path is deeper than a thread's own stack. */
    private Optional<int[]> searchTo(int limit) {
        gaps = new int[limit + 1];
        gaps[0] = Tiles.gapOf(board);
        stack = new long[MOST_CHILDREN * (limit + 1)];
        expand(heuristic.of(board), limit);
        while (waiting > 0) {
            if (takeNext(limit)) {
                return Optional.of(Arrays.copyOfRange(gaps, 1, depth + 1));
            }
        }
        backtrackTo(0);
        return Optional.empty();
    }

    /** Goes to the child on top of the stack, and expands it unless it is the goal. Returns whether it is. */
    private boolean takeNext(int limit) {
        long child = stack[--waiting];
        int estimate = (int) (child & FIELD_MASK);
        int tile = (int) ((child >>> FIELD_BITS) & FIELD_MASK);
        backtrackTo((int) (child >>> (2 * FIELD_BITS)));
        heuristic.slide(board, tile, gaps[depth]);
        gaps[++depth] = tile;
        if (estimate > 0) {
            expand(estimate, limit);
        }
        return estimate == 0;
    }

    private void backtrackTo(int ancestor) {
        for (; depth > ancestor; depth--) {
            heuristic.slide(board, gaps[depth - 1], gaps[depth]);
        }
    }

    /** Pushes the children within the limit, the first on top. Estimating them together lets their cache misses overlap. */
    private void expand(int estimate, int limit) {
        int gap = gaps[depth];
        int previous = depth == 0 ? NO_CELL : gaps[depth - 1];
        int[] tiles = neighbours[gap];
        for (int i = tiles.length - 1; i >= 0; i--) {
            if (tiles[i] != previous) {
                int h = heuristic.after(board, tiles[i], gap, estimate);
                stack[waiting] = ((long) depth << (2 * FIELD_BITS)) | ((long) tiles[i] << FIELD_BITS) | h;
                waiting += depth + 1 + h <= limit ? 1 : 0;
            }
        }
        countBoard(limit);
    }

    private void countBoard(int limit) {
        if (++expanded % BOARDS_BETWEEN_CHECKS == 0) {
            control.count(limit + 1L, expanded);
            control.checkLimits();
        }
    }
}

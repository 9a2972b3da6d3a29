package hakoiri.blocks.tiles;

import hakoiri.puzzle.Direction;
import hakoiri.search.limits.SearchControl;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * IDA* on one board that it changes and changes back, so that it holds nothing but its path. It never undoes its last step
 * at once. The board must be solvable, or the search would not end.
 */
final class TileSearch {
    private static final List<Direction> WAYS = List.of(Direction.values());
    private static final int BOARDS_BETWEEN_CHECKS = 1 << 16;
    private static final int WALL = -1;

    private final int[] board;
    private final TileEstimate estimate;
    private final SearchControl control;

    /** For each cell and each way, the cell that lies that way, or {@link #WALL}. */
    private final int[] neighbours;

    private long expanded;
    private int nextLimit;

    TileSearch(int rows, int columns, int[] board, SearchControl control) {
        this.board = board;
        this.control = control;
        estimate = new TileEstimate(rows, columns);
        neighbours = new int[board.length * WAYS.size()];
        Arrays.setAll(neighbours, index -> {
            Direction way = WAYS.get(index % WAYS.size());
            int row = index / WAYS.size() / columns + way.rows();
            int column = index / WAYS.size() % columns + way.columns();
            return row < 0 || row == rows || column < 0 || column == columns ? WALL : row * columns + column;
        });
    }

    /** The ways in which the gap goes in a shortest solution. */
    List<Direction> run() {
        int first = estimate.of(board);
        control.count(1, 0);
        Optional<List<Direction>> path = first == 0 ? Optional.of(List.of()) : Optional.empty();
        for (int limit = first; path.isEmpty(); limit = nextLimit) {
            control.proveAtLeast(limit);
            control.reachDepth(limit);
            path = searchTo(limit, first);
            control.count(limit + 1L, expanded);
        }
        return path.get();
    }

    /** One round. The stack is explicit, because a large board's path is deeper than a thread's own stack. */
    private Optional<List<Direction>> searchTo(int limit, int first) {
        int[] gaps = new int[limit + 1];
        int[] estimates = new int[limit + 1];
        int[] tried = new int[limit + 1];
        gaps[0] = Tiles.gapOf(board);
        estimates[0] = first;
        nextLimit = Integer.MAX_VALUE;
        expanded++;
        int depth = 0;
        while (depth > 0 || tried[0] < WAYS.size()) {
            int gap = gaps[depth];
            if (tried[depth] == WAYS.size()) {
                takeBack(gaps[--depth], gap);
                continue;
            }
            int tile = neighbours[gap * WAYS.size() + tried[depth]++];
            if (tile == WALL || (depth > 0 && tile == gaps[depth - 1])) {
                continue;
            }
            int left = estimates[depth] + estimate.slide(board, tile, gap);
            if (depth + 1 + left > limit) {
                nextLimit = Math.min(nextLimit, depth + 1 + left);
                takeBack(gap, tile);
            } else if (left == 0) {
                return Optional.of(Arrays.stream(tried, 0, depth + 1)
                        .mapToObj(count -> WAYS.get(count - 1))
                        .toList());
            } else {
                depth++;
                gaps[depth] = tile;
                estimates[depth] = left;
                tried[depth] = 0;
                countBoard(limit);
            }
        }
        return Optional.empty();
    }

    private void takeBack(int oldGap, int gap) {
        board[gap] = board[oldGap];
        board[oldGap] = Tiles.GAP;
    }

    private void countBoard(int limit) {
        if (++expanded % BOARDS_BETWEEN_CHECKS == 0) {
            control.count(limit + 1L, expanded);
            control.checkLimits();
        }
    }
}

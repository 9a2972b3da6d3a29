package hakoiri.blocks.tiles;

import hakoiri.search.limits.SearchControl;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The heuristic of additive pattern databases (Korf and Felner, 2002). The tiles are split into patterns, and a table gives the
 * steps that each pattern's tiles need to get home past each other. A step moves one tile, so the sum never overestimates. A
 * reflection of the board that keeps the gap's goal is as far from home, so the estimate is the greater of the two sums.
 */
final class AdditivePatterns implements TileHeuristic {
    /** Patterns of five tiles take 3 MB on the 15-puzzle, and are built in a moment. */
    static final int SMALL = 5;

    /** Patterns of six take 32 MB and ten times as long, and leave a fifth of the boards to expand. */
    static final int LARGE = 6;

    private final MappedBoard view;

    /** A copy of the other view, if no reflection keeps the gap's goal. */
    private final MappedBoard reflection;

    /** The board as it lies on the databases' grid. */
    private static final class MappedBoard {
        private final byte[][] tables;

        /** The image of each of the board's cells. */
        private final int[] cells;

        // For each tile, its pattern, and where it has its four bits in that pattern's placement.
        private final int[] patternOf;
        private final int[] shiftOf;

        private final int[] placements;
        private int sum;

        MappedBoard(int[] cells, PatternDatabases databases) {
            this.cells = cells;
            tables = databases.tables();
            placements = new int[tables.length];
            patternOf = new int[cells.length];
            shiftOf = new int[cells.length];
            for (int pattern = 0; pattern < tables.length; pattern++) {
                for (int tile = 0; tile < cells.length; tile++) {
                    int index = databases.patterns().get(pattern).indexOf(cells[tile]);
                    if (index >= 0) {
                        patternOf[tile] = pattern;
                        shiftOf[tile] = PatternSearch.CELL_BITS * index;
                    }
                }
            }
        }

        int of(int[] board) {
            Arrays.fill(placements, 0);
            for (int cell = 0; cell < board.length; cell++) {
                if (board[cell] != Tiles.GAP) {
                    placements[patternOf[board[cell]]] |= cells[cell] << shiftOf[board[cell]];
                }
            }
            sum = 0;
            for (int pattern = 0; pattern < tables.length; pattern++) {
                sum += tables[pattern][placements[pattern]];
            }
            return sum;
        }

        /** Only the tile's own pattern changes. */
        int after(int tile, int from, int to) {
            byte[] table = tables[patternOf[tile]];
            int placement = placements[patternOf[tile]];
            return sum - table[placement] + table[placement ^ change(tile, from, to)];
        }

        void slide(int tile, int from, int to) {
            sum = after(tile, from, to);
            placements[patternOf[tile]] ^= change(tile, from, to);
        }

        private int change(int tile, int from, int to) {
            return (cells[from] ^ cells[to]) << shiftOf[tile];
        }
    }

    private AdditivePatterns(TileGrid grid, PatternDatabases databases) {
        List<int[]> maps = grid.mapsToCanonical();
        view = new MappedBoard(maps.get(0), databases);
        reflection = new MappedBoard(maps.get(Math.min(1, maps.size() - 1)), databases);
    }

    /** Builds the databases if need be. The result is empty if there is no room for them. */
    static Optional<AdditivePatterns> of(TileGrid grid, int patternSize, int threads, SearchControl control) {
        return PatternDatabases.of(grid.canonical(), patternSize, threads, control)
                .map(databases -> new AdditivePatterns(grid, databases));
    }

    @Override
    public int of(int[] board) {
        return Math.max(view.of(board), reflection.of(board));
    }

    @Override
    public int after(int[] board, int from, int to, int estimate) {
        return Math.max(view.after(board[from], from, to), reflection.after(board[from], from, to));
    }

    @Override
    public void slide(int[] board, int from, int to) {
        view.slide(board[from], from, to);
        reflection.slide(board[from], from, to);
        Tiles.slide(board, from, to);
    }
}

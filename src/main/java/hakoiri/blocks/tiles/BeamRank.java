package hakoiri.blocks.tiles;

import java.util.stream.IntStream;

/**
 * How far a board of tiles seems from its goal: the sum of a power of each tile's distance, plus a penalty for each pair that is
 * reversed in its home row or column. It is no lower bound. The power makes a far tile come first, since that is costly to fetch later.
 */
final class BeamRank {
    /** Ranks are whole numbers, in units of one part in so many. */
    static final int SCALE = 16;

    private final int rows;
    private final int columns;
    private final int[] rowOf;
    private final int[] columnOf;
    private final int[] costOfDistance;
    private final int reversedPair;

    /** In a box that is peeled, a steeper power would outweigh the pull of the tiles that a stage is for. */
    BeamRank(TileGrid grid, boolean isOneStage) {
        double power = isOneStage ? 1.7 : 1.5;
        reversedPair = (isOneStage ? 5 : 3) * SCALE;
        rows = grid.rows();
        columns = grid.columns();
        rowOf = IntStream.range(0, grid.area()).map(cell -> cell / columns).toArray();
        columnOf = IntStream.range(0, grid.area()).map(cell -> cell % columns).toArray();
        costOfDistance = IntStream.range(0, rows + columns)
                .map(distance -> (int) Math.round(SCALE * StrictMath.pow(distance, power)))
                .toArray();
    }

    int rowOf(int cell) {
        return rowOf[cell];
    }

    int columnOf(int cell) {
        return columnOf[cell];
    }

    int distance(int from, int to) {
        return Math.abs(rowOf[from] - rowOf[to]) + Math.abs(columnOf[from] - columnOf[to]);
    }

    /** By how much the rank changes when the tile on one cell slides into the gap. The board begins at the offset. */
    int change(short[] boards, int offset, int from, int gap) {
        int tile = boards[offset + from];
        int change = costOfDistance[distance(gap, tile)] - costOfDistance[distance(from, tile)];
        if (rowOf[from] == rowOf[gap]) {
            int sign = columnOf[tile] == columnOf[gap] ? 1 : columnOf[tile] == columnOf[from] ? -1 : 0;
            return sign == 0
                    ? change
                    : change + sign * reversedPair * reversedInColumn(boards, offset, tile, rowOf[from]);
        }
        int sign = rowOf[tile] == rowOf[gap] ? 1 : rowOf[tile] == rowOf[from] ? -1 : 0;
        return sign == 0 ? change : change + sign * reversedPair * reversedInRow(boards, offset, tile, columnOf[from]);
    }

    /** How many tiles of its home row the tile is reversed with, when it stands in this column of that row. */
    private int reversedInRow(short[] boards, int offset, int tile, int column) {
        int first = rowOf[tile] * columns;
        int count = 0;
        for (int before = 0; before < column; before++) {
            int other = boards[offset + first + before];
            count += other > tile && other < first + columns ? 1 : 0;
        }
        for (int after = column + 1; after < columns; after++) {
            int other = boards[offset + first + after];
            count += other < tile && other >= first ? 1 : 0;
        }
        return count;
    }

    private int reversedInColumn(short[] boards, int offset, int tile, int row) {
        int column = columnOf[tile];
        int count = 0;
        for (int each = 0; each < rows; each++) {
            int other = boards[offset + each * columns + column];
            count += each != row && other != Tiles.GAP && columnOf[other] == column && (other > tile) == (each < row)
                    ? 1
                    : 0;
        }
        return count;
    }
}

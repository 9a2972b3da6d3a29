package hakoiri.blocks.tiles;

import java.util.Arrays;

/**
 * A lower bound on the steps that tiles need. Each tile needs at least its Manhattan distance. And where tiles stand in the
 * row, or the column, of their goals but in the wrong order, some must leave that line and come back, which costs each of
 * them two steps more. These are the linear conflicts of Hansson, Mayer and Yung.
 */
final class LinearConflicts implements TileHeuristic {
    private final int rows;
    private final int columns;
    private final int[] rowOf;
    private final int[] columnOf;
    private final int[] tails;

    LinearConflicts(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        rowOf = new int[rows * columns];
        columnOf = new int[rows * columns];
        Arrays.setAll(rowOf, cell -> cell / columns);
        Arrays.setAll(columnOf, cell -> cell % columns);
        tails = new int[Math.max(rows, columns)];
    }

    @Override
    public int of(int[] board) {
        int steps = 0;
        for (int cell = 0; cell < board.length; cell++) {
            steps += board[cell] == Tiles.GAP ? 0 : distance(cell, board[cell]);
        }
        for (int row = 0; row < rows; row++) {
            steps += rowConflicts(board, row);
        }
        for (int column = 0; column < columns; column++) {
            steps += columnConflicts(board, column);
        }
        return steps;
    }

    /**
     * The order within the tile's own line stays the same, so only the line of its goal can gain or lose a conflict, and only
     * if the tile enters or leaves it.
     */
    @Override
    public int after(int[] board, int from, int to, int estimate) {
        int goal = board[from];
        boolean isVertical = columnOf[from] == columnOf[to];
        int[] lineOf = isVertical ? rowOf : columnOf;
        int line = lineOf[goal];
        int change = Math.abs(lineOf[to] - line) - Math.abs(lineOf[from] - line);
        if (lineOf[from] == line || lineOf[to] == line) {
            change -= conflicts(board, isVertical, line);
            slide(board, from, to);
            change += conflicts(board, isVertical, line);
            slide(board, to, from);
        }
        return estimate + change;
    }

    private int distance(int from, int to) {
        return Math.abs(rowOf[from] - rowOf[to]) + Math.abs(columnOf[from] - columnOf[to]);
    }

    private int conflicts(int[] board, boolean isRow, int line) {
        return isRow ? rowConflicts(board, line) : columnConflicts(board, line);
    }

    private int rowConflicts(int[] board, int row) {
        return detours(board, row * columns, 1, columns, rowOf);
    }

    private int columnConflicts(int[] board, int column) {
        return detours(board, column, columns, rows, columnOf);
    }

    /** Of the tiles that belong in a line, the longest ascending subsequence may stay, and each other costs two steps. */
    private int detours(int[] board, int first, int stride, int length, int[] lineOf) {
        int belonging = 0;
        int longest = 0;
        for (int i = 0, cell = first; i < length; i++, cell += stride) {
            int goal = board[cell];
            if (goal != Tiles.GAP && lineOf[goal] == lineOf[first]) {
                belonging++;
                // The least last goal of an ascending subsequence of each length.
                int at = longest;
                while (at > 0 && tails[at - 1] > goal) {
                    at--;
                }
                tails[at] = goal;
                longest = Math.max(longest, at + 1);
            }
        }
        return 2 * (belonging - longest);
    }
}

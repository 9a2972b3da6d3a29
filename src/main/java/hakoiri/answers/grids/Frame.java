package hakoiri.answers.grids;

import hakoiri.blocks.Cell;
import hakoiri.puzzle.Puzzle;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The outer wall, as far as a file draws it. It is checked because a faulty program may move a piece into the wall, which the
 * cells inside the box do not show.
 *
 * @param cells those of the wall that every grid must show with the symbol. Doors are left out.
 */
record Frame(RowLayout layout, int columns, String symbol, List<Cell> cells) {
    /**
     * Learns it from a picture. The sides count if both are drawn in one symbol, and then the top and the bottom do if they
     * have that symbol too.
     *
     * @param lines the cells of each line, counted from the picture's first row
     */
    static Frame learn(Puzzle puzzle, RowLayout layout, int columns, IntFunction<List<String>> lines) {
        Frame none = new Frame(layout, columns, "", List.of());
        if (layout.isOneLine()) {
            return none;
        }
        PuzzleGrid grid = PuzzleGrid.of(puzzle);
        List<Cell> sides = grid.sideWalls();
        String symbol = sides.isEmpty() ? "" : none.symbolAt(sides.get(0), lines);
        Frame whole = new Frame(layout, columns, symbol, grid.outerWall());
        Frame sidesOnly = new Frame(layout, columns, symbol, sides);
        if (symbol.isEmpty() || !sidesOnly.isWholeIn(lines)) {
            return none;
        }
        return layout.spacing() == 1 && whole.isWholeIn(lines) ? whole : sidesOnly;
    }

    boolean isWholeIn(IntFunction<List<String>> lines) {
        for (Cell cell : cells) {
            if (!symbolAt(cell, lines).equals(symbol)) {
                return false;
            }
        }
        return true;
    }

    private String symbolAt(Cell cell, IntFunction<List<String>> lines) {
        return layout.cellOf(lines.apply(cell.row() * layout.spacing()), cell.column(), columns);
    }
}

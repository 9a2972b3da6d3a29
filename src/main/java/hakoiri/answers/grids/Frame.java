package hakoiri.answers.grids;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Puzzle;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The outer wall, as far as a file draws it. A program that lets a piece into the wall shows that nowhere else.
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
        if (!(puzzle instanceof BlocksPuzzle blocks) || layout.isOneLine()) {
            return none;
        }
        List<Cell> wall = blocks.box().cellsWithWall().stream()
                .filter(cell -> !blocks.box().contains(cell) && blocks.box().at(cell) == Terrain.WALL)
                .toList();
        List<Cell> sides = wall.stream()
                .filter(cell -> cell.row() >= 0 && cell.row() < blocks.box().rows())
                .toList();
        String symbol = sides.isEmpty() ? "" : none.symbolAt(sides.get(0), lines);
        Frame whole = new Frame(layout, columns, symbol, wall);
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

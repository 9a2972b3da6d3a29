package hakoiri.formats;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Terrain;
import hakoiri.level.blocks.BoardGrid;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.text.InputError;
import java.util.Optional;
import java.util.Set;

/**
 * A grid whose outer wall has been found.
 *
 * @param walls the sides on which the grid's own edge is the wall; on the others it was left out
 * @param gapsAreDoors whether an empty cell in the wall is a door
 */
record WalledGrid(Grid grid, Set<Direction> walls, boolean gapsAreDoors) implements BoardGrid {
    @Override
    public int rows() {
        return grid.height() - thickness(Direction.UP) - thickness(Direction.DOWN);
    }

    @Override
    public int columns() {
        return grid.columns() - thickness(Direction.LEFT) - thickness(Direction.RIGHT);
    }

    @Override
    public Optional<GridCell> at(Cell cell) {
        int row = cell.row() + thickness(Direction.UP);
        int column = cell.column() + thickness(Direction.LEFT);
        boolean isWritten = row >= 0 && row < grid.height() && column >= 0 && column < grid.columns();
        return isWritten ? Optional.of(grid.at(new Cell(row, column))) : Optional.empty();
    }

    @Override
    public InputError.Place start() {
        return grid.start();
    }

    @Override
    public Terrain terrainAt(Cell cell) {
        Terrain written = BoardGrid.super.terrainAt(cell);
        boolean isAboveOrBelow = cell.row() < 0 || cell.row() == rows();
        boolean isBeside = cell.column() < 0 || cell.column() == columns();
        if (!isAboveOrBelow && !isBeside) {
            return written;
        }
        boolean isDoor = written == Terrain.DOOR || (gapsAreDoors && written == Terrain.FLOOR);
        return isDoor && !(isAboveOrBelow && isBeside) ? Terrain.DOOR : Terrain.WALL;
    }

    private int thickness(Direction side) {
        return walls.contains(side) ? 1 : 0;
    }
}

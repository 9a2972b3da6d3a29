package hakoiri.level;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Direction;
import java.util.Optional;
import java.util.Set;

/**
 * A grid whose outer wall has been found.
 *
 * @param walls the sides on which the grid's own edge is the wall; on the others it was left out
 * @param gapsAreDoors whether an empty cell in the wall is a door
 */
record Frame(Grid grid, Set<Direction> walls, boolean gapsAreDoors) {
    int rows() {
        return grid.rows() - thickness(Direction.UP) - thickness(Direction.DOWN);
    }

    int columns() {
        return grid.columns() - thickness(Direction.LEFT) - thickness(Direction.RIGHT);
    }

    /** What was written at a cell of the box or of its wall. */
    Optional<Mark> at(Cell cell) {
        int row = cell.row() + thickness(Direction.UP);
        int column = cell.column() + thickness(Direction.LEFT);
        boolean isWritten = row >= 0 && row < grid.rows() && column >= 0 && column < grid.columns();
        return isWritten ? Optional.of(grid.at(row, column)) : Optional.empty();
    }

    Box box() throws InputError {
        if (rows() < 1 || columns() < 1) {
            throw grid.start().error("input.noInside");
        }
        if (rows() > Box.MAX_SIDE || columns() > Box.MAX_SIDE) {
            throw grid.start().error(rows() > Box.MAX_SIDE ? "input.tooTall" : "input.tooWide");
        }
        Box box = new Box(rows(), columns(), this::terrainAt);
        for (Cell cell : box.cells()) {
            if (box.at(cell) == Terrain.DOOR) {
                throw at(cell).orElseThrow().place().error("input.doorInside");
            }
        }
        return box;
    }

    private Terrain terrainAt(Cell cell) {
        Terrain written = at(cell).map(Mark::terrain).orElse(Terrain.WALL);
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

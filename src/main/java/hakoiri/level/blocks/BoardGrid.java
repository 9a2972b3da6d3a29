package hakoiri.level.blocks;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Terrain;
import hakoiri.text.InputError;
import java.util.Optional;

/** A grid of written cells whose outer wall is known. Rows and columns count from 0 inside the wall, as in a box. */
public interface BoardGrid {
    /** The number of rows inside the outer wall. */
    int rows();

    /** The number of columns inside the outer wall. */
    int columns();

    /** What was written at a cell of the box or of its outer wall, if anything was. */
    Optional<GridCell> at(Cell cell);

    /** Where an error about the whole grid points. */
    InputError.Place start();

    default Terrain terrainAt(Cell cell) {
        return at(cell).map(GridCell::terrain).orElse(Terrain.WALL);
    }
}

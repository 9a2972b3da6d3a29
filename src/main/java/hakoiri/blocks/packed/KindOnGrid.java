package hakoiri.blocks.packed;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.puzzle.Direction;
import java.util.Arrays;
import java.util.List;

/** One kind of piece in a box of any size, with cells as their numbers in reading order. */
public final class KindOnGrid {
    /** Directions are numbered by their place in this list. */
    public static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final int[] body;
    private final int[][] fronts = new int[DIRECTIONS.size()][];
    /** For each anchor, a bit for each direction in which the walls allow a step. */
    private final byte[] ways;

    public KindOnGrid(Box box, Piece piece) {
        body = box.indexesOf(piece.shape().cells());
        Arrays.setAll(fronts, direction -> box.indexesOf(piece.shape().front(DIRECTIONS.get(direction))));
        ways = new byte[box.area()];
        for (Cell cell : box.cells()) {
            if (box.admits(piece, cell)) {
                for (int direction = 0; direction < fronts.length; direction++) {
                    Cell before = cell.next(DIRECTIONS.get(direction).opposite());
                    if (box.at(before).isOpen() && piece.mayGo(DIRECTIONS.get(direction))) {
                        ways[box.indexOf(before)] |= (byte) (1 << direction);
                    }
                }
            }
        }
    }

    /** How much a step in each direction adds to a cell's number. */
    public static int[] strides(Box box) {
        return DIRECTIONS.stream()
                .mapToInt(direction -> direction.rows() * box.columns() + direction.columns())
                .toArray();
    }

    /** Its cells, counted from its anchor. */
    public int[] body() {
        return body;
    }

    /** The cells that it enters in a step, counted from its anchor. */
    public int[] front(int direction) {
        return fronts[direction];
    }

    public boolean wallsAllow(int anchor, int direction) {
        return (ways[anchor] >> direction & 1) != 0;
    }

    void mark(boolean[] covered, int anchor, boolean isCovered) {
        for (int offset : body) {
            covered[anchor + offset] = isCovered;
        }
    }

    boolean canStep(boolean[] covered, int anchor, int direction) {
        if (!wallsAllow(anchor, direction)) {
            return false;
        }
        for (int offset : fronts[direction]) {
            if (covered[anchor + offset]) {
                return false;
            }
        }
        return true;
    }

    boolean canMove(boolean[] covered, int anchor) {
        for (int direction = 0; direction < fronts.length; direction++) {
            if (canStep(covered, anchor, direction)) {
                return true;
            }
        }
        return false;
    }
}

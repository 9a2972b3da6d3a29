package hakoiri.blocks;

import hakoiri.puzzle.Direction;
import org.jspecify.annotations.Nullable;

/**
 * A block. Its start and its goal, if it has one, are where its anchor stands.
 *
 * @param isLengthwise whether it slides only along its length; it must then be a {@linkplain Shape#isBar bar}
 */
public record Piece(
        String name,
        Shape shape,
        Cell start,
        boolean isMaiden,
        @Nullable Cell goal,
        boolean isLengthwise) {
    /** A piece that may slide in every direction. */
    public Piece(String name, Shape shape, Cell start, boolean isMaiden, @Nullable Cell goal) {
        this(name, shape, start, isMaiden, goal, false);
    }

    public Piece startingAt(Cell anchor) {
        return new Piece(name, shape, anchor, isMaiden, goal, isLengthwise);
    }

    public Piece withGoal(@Nullable Cell anchor) {
        return new Piece(name, shape, start, isMaiden, anchor, isLengthwise);
    }

    /** Whether it is the maiden or has a goal. */
    public boolean isSpecial() {
        return isMaiden || goal != null;
    }

    public boolean mayGo(Direction direction) {
        return !isLengthwise || shape.isFlat() == (direction.rows() == 0);
    }
}

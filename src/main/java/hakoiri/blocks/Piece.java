package hakoiri.blocks;

import org.jspecify.annotations.Nullable;

/** A block. Its start and its goal, if it has one, are where its anchor stands. */
public record Piece(
        String name,
        Shape shape,
        Cell start,
        boolean isMaiden,
        @Nullable Cell goal) {

    public Piece startingAt(Cell anchor) {
        return new Piece(name, shape, anchor, isMaiden, goal);
    }

    /** The maiden and the pieces with a goal are never interchangeable with others of their shape. */
    public boolean isSpecial() {
        return isMaiden || goal != null;
    }
}

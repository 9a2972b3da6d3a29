package hakoiri.engine;

/**
 * The successor function of packed boards.
 *
 * <p>Where a move is any path of one piece, the boards that one piece can reach are all one move from each other, so they
 * need be made only once. Each successor therefore carries a mark, a bit that stands for the piece that moved, and a marked
 * piece is left where it is. A board that is reached in several ways may be given all of their marks.
 */
public interface Expander {
    /** The marks of a board whose successors are all wanted. */
    long NO_MARKS = 0;

    /** What {@link #expand} returns when no successors are left. */
    int DONE = -1;

    boolean isGoal(long[] words, int at);

    /**
     * Adds the boards that are one move from this one, by the pieces that are not marked. It may break off once the list
     * {@linkplain Successors#isFull is full}.
     *
     * @param firstPiece 0, or what the call that broke off returned
     * @return the piece with which to go on, or {@link #DONE}
     */
    int expand(long[] words, int at, long marks, int firstPiece, Successors out);

    /** Whether every move leaves a mark. A search that gathers them all is then never led back to an expanded board. */
    default boolean marksEveryMove() {
        return false;
    }
}

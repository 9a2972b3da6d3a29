package hakoiri.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** The rules of one puzzle. Its words and its ids have interfaces of their own. */
public interface Puzzle {
    Position start();

    /** The same puzzle with another start. */
    Puzzle startingAt(Position position);

    /** The position after a step, or nothing if the step is not allowed. Every move in the program goes through here. */
    Optional<Position> step(Position position, Step step);

    boolean isWon(Position position);

    /** The metrics that make sense for this puzzle, the usual one first. */
    List<Metric> metrics();

    /** The piece that is selected at the start. */
    int firstPiece();

    /** Right or down, for a piece that may go only along its length. */
    default Optional<Direction> forwardOf(int piece) {
        return Optional.empty();
    }

    /** Whether the pieces move from cell to cell of the {@link #grid}. A lock's wheels stay in their cells. */
    boolean piecesSlide();

    /** Whether it is numbered tiles, however it was written: a rectangle of singles with one gap and a goal for each. */
    default boolean isTiles() {
        return false;
    }

    /** Whether the {@link #firstPiece} is the maiden, who alone may pass doors and gates. */
    default boolean hasMaiden() {
        return false;
    }

    /** Whether it is won by leaving through a door, so that there is no goal position to show. */
    default boolean isWonByLeaving() {
        return false;
    }

    /** Whether the maiden could slide straight out in this direction. A corner may have a door on both sides. */
    default boolean canLeave(Position position, Direction direction) {
        return false;
    }

    /** The way in which the maiden could slide straight out from where she stands. */
    default Optional<Direction> exit(Position position) {
        for (Direction direction : Direction.values()) {
            if (canLeave(position, direction)) {
                return Optional.of(direction);
            }
        }
        return Optional.empty();
    }

    /** Another piece that stands in the way of a step, if the step's direction is one in which its piece may go. */
    default OptionalInt blockerOf(Position position, Step step) {
        return OptionalInt.empty();
    }

    /** Gives each piece a number, which interchangeable pieces share. */
    default IntUnaryOperator pieceKinds() {
        return piece -> piece;
    }

    SymbolGrid grid(Position position);

    /** The indexes of the cells of the {@link #grid} that show a piece. */
    List<Integer> gridCellsOf(Position position, int piece);

    /** All that the cells of a {@link #grid} can hold, besides nothing. */
    Set<String> gridSymbols();

    /** Moves that a rule of the level forbids, for a tree to show struck out. A move that is merely blocked is not one. */
    default List<Successor> forbiddenMoves(Position position) {
        return List.of();
    }

    /** The position after all of the steps, or nothing if any of them is not allowed. */
    default Optional<Position> play(Position from, List<Step> steps) {
        Optional<Position> position = Optional.of(from);
        for (int i = 0; i < steps.size() && position.isPresent(); i++) {
            position = step(position.get(), steps.get(i));
        }
        return position;
    }

    Wording wording();

    BoardIds ids();
}

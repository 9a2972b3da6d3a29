package hakoiri.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.Set;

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

    SymbolGrid grid(Position position);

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

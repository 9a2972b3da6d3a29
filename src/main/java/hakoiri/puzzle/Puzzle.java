package hakoiri.puzzle;

import hakoiri.engine.quick.FeatureSpace;
import hakoiri.puzzle.packed.PackedPuzzle;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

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

    /** The puzzle from a position, packed for a search. Folding lets a board stand for its mirror image too. */
    PackedPuzzle pack(Position from, Metric metric, boolean foldMirrors);

    /** An estimate of how far a position is from a win. It must never be more than the true distance. */
    ToIntFunction<Position> heuristic(Metric metric);

    /** A solver of its own, if the general searches are hopeless beside it. */
    default Optional<Specialist> specialist() {
        return Optional.empty();
    }

    /** Advice for a quick search of a packed form of this puzzle. */
    FeatureSpace guide(PackedPuzzle packed);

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

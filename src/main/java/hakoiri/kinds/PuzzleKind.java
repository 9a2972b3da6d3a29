package hakoiri.kinds;

import hakoiri.draw.PuzzlePainter;
import hakoiri.formats.Format;
import hakoiri.level.Notation;
import hakoiri.puzzle.Puzzle;
import hakoiri.ui.board.PuzzleUi;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Everything that the program needs to know about one kind of puzzle, besides its rules.
 *
 * @param type the class of its rules
 * @param notation its strict reader and its writer
 * @param formats the readers of users' files; if there are none, such files must be in the clean notation
 * @param painter makes the painter of a puzzle
 * @param ui makes its view and its editor
 */
public record PuzzleKind<P extends Puzzle>(
        Class<P> type,
        Notation<P> notation,
        List<Format> formats,
        Function<P, PuzzlePainter> painter,
        Supplier<PuzzleUi<P>> ui) {
    /** The puzzle under its own type, if it is of this kind. */
    public Optional<TypedPuzzle<P>> match(Puzzle puzzle) {
        return type.isInstance(puzzle) ? Optional.of(new TypedPuzzle<>(this, type.cast(puzzle))) : Optional.empty();
    }
}

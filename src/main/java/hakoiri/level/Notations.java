package hakoiri.level;

import hakoiri.level.blocks.BlocksNotation;
import hakoiri.level.notation.Notation;
import hakoiri.level.wheels.LockNotation;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Text;
import java.util.List;

/** The notation of each kind of puzzle. */
final class Notations {
    static final List<Notation<?>> ALL = List.of(new LockNotation(), new BlocksNotation());

    /** A puzzle with its notation, which takes it under its own type. */
    record Bound<P extends Puzzle>(Notation<P> notation, P puzzle) {
        List<String> headers(Position position) {
            return notation.headers(puzzle, position);
        }

        String body(Position position) {
            return notation.body(puzzle, position);
        }

        String grid(Position position) {
            return notation.grid(puzzle, position);
        }

        String picture(Position position, Text words) {
            return notation.picture(puzzle, position, words);
        }
    }

    private Notations() {}

    static Bound<?> of(Puzzle puzzle) {
        for (Notation<?> notation : ALL) {
            if (notation.type().isInstance(puzzle)) {
                return bind(notation, puzzle);
            }
        }
        throw new IllegalArgumentException("no notation for " + puzzle.getClass());
    }

    private static <P extends Puzzle> Bound<P> bind(Notation<P> notation, Puzzle puzzle) {
        return new Bound<>(notation, notation.type().cast(puzzle));
    }
}

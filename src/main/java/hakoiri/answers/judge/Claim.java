package hakoiri.answers.judge;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One move that an answer claims to make. Where pieces share a name, it can be meant in several ways. */
public interface Claim {
    /**
     * One legal way of making it.
     *
     * @param move which has no steps if the board stays as it is
     * @param leaves whether the maiden then walks out through the door, which is not counted
     */
    record Way(Move move, Position board, boolean leaves) {
        public static Way staying(Position board, boolean leaves) {
            return new Way(new Move(0, List.of()), board, leaves);
        }

        /** The piece's shortest path to a board that passes a test. A move of any length is allowed. */
        public static Optional<Way> find(
                Puzzle puzzle, Position from, int piece, Predicate<Position> test, boolean leaves) {
            if (test.test(from)) {
                return Optional.of(staying(from, leaves));
            }
            return LegalMoves.firstOfPiece(
                            puzzle, from, piece, puzzle.metrics().get(0), next -> test.test(next.position()))
                    .map(next -> new Way(next.move(), next.position(), leaves));
        }
    }

    /** The line on which it begins. */
    int line();

    List<Way> waysFrom(Position board);

    /** Why there is no way. */
    Phrase whyIllegal(Position board);

    /** How many pieces must be tried. */
    default int breadth() {
        return 1;
    }
}

package hakoiri.answers.judge;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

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

        /** The piece's shortest path, within the task's reach, to a board that passes a test. */
        public static Optional<Way> to(Task task, Position from, int piece, Predicate<Position> test) {
            if (test.test(from)) {
                return Optional.of(staying(from, false));
            }
            return LegalMoves.firstOfPiece(task.puzzle(), from, piece, task.reach(), next -> test.test(next.position()))
                    .map(next -> new Way(next.move(), next.position(), false));
        }

        /** The maiden's path to a door and out of it, all within the task's reach. The test gets her last board and her way out. */
        public static Optional<Way> out(Task task, Position from, int piece, BiPredicate<Position, Direction> test) {
            BiPredicate<Position, Direction> leaves =
                    (board, way) -> Task.isWayOut(task.puzzle(), board, way) && test.test(board, way);
            if (piece != task.puzzle().firstPiece()) {
                return Optional.empty();
            }
            if (Stream.of(Direction.values()).anyMatch(way -> leaves.test(from, way))) {
                return Optional.of(staying(from, true));
            }
            return LegalMoves.firstOfPiece(
                            task.puzzle(),
                            from,
                            piece,
                            task.reach(),
                            next -> Stream.of(Direction.values())
                                    .filter(way -> task.reach()
                                            .joins(new Step(piece, next.move().lastDirection()), new Step(piece, way)))
                                    .anyMatch(way -> leaves.test(next.position(), way)))
                    .map(next -> new Way(next.move(), next.position(), true));
        }
    }

    /** The line on which it begins. */
    int line();

    List<Way> waysFrom(Position board);

    /** Why there is no way. */
    Phrase whyIllegal(Position board);

    /** Whether it means only some of the pieces that share a name. */
    default boolean tellsLikePiecesApart() {
        return false;
    }

    /** How many pieces must be tried. */
    default int breadth() {
        return 1;
    }
}

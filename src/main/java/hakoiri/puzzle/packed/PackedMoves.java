package hakoiri.puzzle.packed;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Successor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Finds the named moves between the packed boards of a search. */
public final class PackedMoves {
    private PackedMoves() {}

    /** Turns the packed boards that a search found into moves of named pieces, each checked by the rule book. */
    public static MoveSequence follow(Problem problem, PackedPuzzle packed, List<long[]> boards) {

        List<Successor> line = new ArrayList<>();
        Position position = problem.from();
        for (long[] board : boards.subList(1, boards.size())) {
            Successor next = moveTo(problem, packed, position, board);
            line.add(next);
            position = next.position();
        }
        return new MoveSequence(problem.from(), line);
    }

    /** A move that leads to a board. */
    public static Successor moveTo(Problem problem, PackedPuzzle packed, Position position, long[] board) {
        BitSet before = placesOf(position);
        BitSet after = placesOf(packed.unpack(board, 0));
        // Nearly always the move is from a place that was left to one that is taken, which saves trying the others.
        return firstTo(
                        problem,
                        packed,
                        position,
                        board,
                        place -> !after.get(place),
                        place -> after.get(place) && !before.get(place))
                .or(() -> firstTo(problem, packed, position, board, place -> true, place -> true))
                .orElseThrow(() -> new IllegalStateException(
                        "the search made a move that the rules do not allow, from " + position));
    }

    private static Optional<Successor> firstTo(
            Problem problem,
            PackedPuzzle packed,
            Position position,
            long[] board,
            IntPredicate mayStart,
            IntPredicate mayEnd) {
        for (int piece = 0; piece < position.pieces(); piece++) {
            int mover = piece;
            Optional<Successor> found = mayStart.test(position.placeOf(piece))
                    ? LegalMoves.firstOfPiece(
                            problem.puzzle(),
                            position,
                            piece,
                            problem.metric(),
                            next -> mayEnd.test(next.position().placeOf(mover))
                                    && Arrays.equals(packed.pack(next.position()), board))
                    : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static BitSet placesOf(Position position) {
        BitSet places = new BitSet();
        for (int piece = 0; piece < position.pieces(); piece++) {
            places.set(position.placeOf(piece));
        }
        return places;
    }
}

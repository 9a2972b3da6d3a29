package hakoiri.puzzle;

import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** What a search is asked: a puzzle, the position to start from, and how to count. */
public record Problem(Puzzle puzzle, Position from, Metric metric) {
    /** Why there is no solution, if that can be told without searching. */
    public Optional<Phrase> whyUnsolvable() {
        return puzzle.specialist().flatMap(specialist -> specialist.whyUnsolvable(from));
    }

    public PackedPuzzle pack(boolean foldMirrors) {
        return puzzle.pack(from, metric, foldMirrors);
    }

    /** Turns the packed boards that a search found into moves of named pieces, each checked by the rule book. */
    public MoveSequence follow(PackedPuzzle packed, List<long[]> boards) {

        List<Successor> line = new ArrayList<>();
        Position position = from;
        for (long[] board : boards.subList(1, boards.size())) {
            Successor next = moveTo(packed, position, board);
            line.add(next);
            position = next.position();
        }
        return new MoveSequence(from, line);
    }

    /** A move that leads to a board. */
    public Successor moveTo(PackedPuzzle packed, Position position, long[] board) {
        BitSet before = placesOf(position);
        BitSet after = placesOf(packed.unpack(board, 0));
        // Nearly always the move is from a place that was left to one that is taken, which saves trying the others.
        return firstTo(
                        packed,
                        position,
                        board,
                        place -> !after.get(place),
                        place -> after.get(place) && !before.get(place))
                .or(() -> firstTo(packed, position, board, place -> true, place -> true))
                .orElseThrow(() -> new IllegalStateException(
                        "the search made a move that the rules do not allow, from " + position));
    }

    private Optional<Successor> firstTo(
            PackedPuzzle packed, Position position, long[] board, IntPredicate mayStart, IntPredicate mayEnd) {
        for (int piece = 0; piece < position.pieces(); piece++) {
            int mover = piece;
            Optional<Successor> found = mayStart.test(position.placeOf(piece))
                    ? LegalMoves.firstOfPiece(
                            puzzle,
                            position,
                            piece,
                            metric,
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

package hakoiri.puzzle;

import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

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
        List<Integer> inOrder = IntStream.range(0, from.pieces()).boxed().toList();
        List<Successor> line = new ArrayList<>();
        Position position = from;
        for (long[] board : boards.subList(1, boards.size())) {
            Successor next = moveTo(packed, position, board, inOrder);
            line.add(next);
            position = next.position();
        }
        return new MoveSequence(from, line);
    }

    /** The first move that leads to a board, trying the pieces in the given order. */
    Successor moveTo(PackedPuzzle packed, Position position, long[] board, Iterable<Integer> pieces) {
        for (int piece : pieces) {
            for (Successor next : LegalMoves.ofPiece(puzzle, position, piece, metric)) {
                if (Arrays.equals(packed.pack(next.position()), board)) {
                    return next;
                }
            }
        }
        throw new IllegalStateException("the search made a move that the rules do not allow, from " + position);
    }
}

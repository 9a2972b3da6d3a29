package hakoiri.puzzle;

import hakoiri.text.Phrase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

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

    Successor moveTo(PackedPuzzle packed, Position position, long[] board) {
        for (int piece : likelyMoversFirst(position, packed.unpack(board, 0))) {
            for (Successor next : LegalMoves.ofPiece(puzzle, position, piece, metric)) {
                if (Arrays.equals(packed.pack(next.position()), board)) {
                    return next;
                }
            }
        }
        throw new IllegalStateException("the search made a move that the rules do not allow, from " + position);
    }

    /** A piece whose place has been left is nearly always the one that moved, which saves trying the others. */
    private static Deque<Integer> likelyMoversFirst(Position before, Position after) {
        BitSet taken = new BitSet();
        for (int piece = 0; piece < after.pieces(); piece++) {
            taken.set(after.placeOf(piece));
        }
        Deque<Integer> pieces = new ArrayDeque<>();
        for (int piece = 0; piece < before.pieces(); piece++) {
            if (taken.get(before.placeOf(piece))) {
                pieces.addLast(piece);
            } else {
                pieces.addFirst(piece);
            }
        }
        return pieces;
    }
}

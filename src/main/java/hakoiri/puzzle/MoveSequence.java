package hakoiri.puzzle;

import java.util.ArrayList;
import java.util.List;

/** Moves from a position, one after another, with the position after each. */
public record MoveSequence(Position from, List<Successor> successors) {
    /** Beyond so many places in all of its positions, a sequence keeps only some of them. */
    private static final long MOST_PLACES_KEPT = 1 << 24;

    public MoveSequence {
        successors = successors instanceof ReplayedSuccessors ? successors : List.copyOf(successors);
    }

    /** Plays moves that are known to be legal. */
    public static MoveSequence of(Puzzle puzzle, Position from, List<Move> moves) {
        if ((long) moves.size() * from.pieces() > MOST_PLACES_KEPT) {
            return new MoveSequence(from, new ReplayedSuccessors(puzzle, from, moves));
        }
        List<Successor> successors = new ArrayList<>();
        Position position = from;
        for (Move move : moves) {
            position = puzzle.play(position, move.steps()).orElseThrow();
            successors.add(new Successor(move, position));
        }
        return new MoveSequence(from, successors);
    }

    public int length() {
        return successors.size();
    }

    public Move move(int index) {
        return successors instanceof ReplayedSuccessors replayed
                ? replayed.move(index)
                : successors.get(index).move();
    }

    /** The position after so many moves. */
    public Position after(int moves) {
        return moves == 0 ? from : successors.get(moves - 1).position();
    }

    /** How many moves lead to this position, or -1 if they never pass through it. */
    public int indexOf(Position position) {
        for (int moves = 0; moves <= length(); moves++) {
            if (after(moves).equals(position)) {
                return moves;
            }
        }
        return -1;
    }

    public List<Step> steps() {
        return stepsUpTo(length());
    }

    /** The steps of so many first moves. */
    public List<Step> stepsUpTo(int moves) {
        List<Step> steps = new ArrayList<>();
        for (int index = 0; index < moves; index++) {
            steps.addAll(move(index).steps());
        }
        return steps;
    }

    public Counts counts() {
        return Counts.NONE.plus(steps());
    }
}

package hakoiri.puzzle;

import java.util.ArrayList;
import java.util.List;

/** Moves from a position, one after another, with the position after each. */
public record MoveSequence(Position from, List<Successor> successors) {
    public MoveSequence {
        successors = List.copyOf(successors);
    }

    /** Plays moves that are known to be legal. */
    public static MoveSequence of(Puzzle puzzle, Position from, List<Move> moves) {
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
        return successors.get(index).move();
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
        List<Step> steps = new ArrayList<>();
        for (Successor successor : successors) {
            steps.addAll(successor.move().steps());
        }
        return steps;
    }

    public Counts counts() {
        return Counts.NONE.plus(steps());
    }
}

package hakoiri.puzzle;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/**
 * The successors of a very long sequence of moves on a large board, whose positions would not fit in memory together. It keeps
 * one position in so many, and plays from the nearest of those, or from the last one that was asked for.
 */
final class ReplayedSuccessors extends AbstractList<Successor> {
    private static final int MOVES_BETWEEN_KEPT = 64;

    /** The position after so many moves. */
    private record Reached(int moves, Position position) {}

    private final Puzzle puzzle;
    private final List<Move> moves;
    private final List<Position> kept = new ArrayList<>();
    private volatile Reached last;

    /** Plays every move once, so an illegal one fails here. */
    ReplayedSuccessors(Puzzle puzzle, Position from, List<Move> moves) {
        this.puzzle = puzzle;
        this.moves = List.copyOf(moves);
        last = new Reached(0, from);
        Position position = from;
        for (int done = 0; done < moves.size(); done++) {
            if (done % MOVES_BETWEEN_KEPT == 0) {
                kept.add(position);
            }
            position = puzzle.play(position, moves.get(done).steps()).orElseThrow();
        }
    }

    Move move(int index) {
        return moves.get(index);
    }

    @Override
    public Successor get(int index) {
        Reached reached = last;
        int nearest = index / MOVES_BETWEEN_KEPT;
        if (reached.moves > index + 1 || reached.moves < nearest * MOVES_BETWEEN_KEPT) {
            reached = new Reached(nearest * MOVES_BETWEEN_KEPT, kept.get(nearest));
        }
        Position position = reached.position;
        for (int done = reached.moves; done <= index; done++) {
            position = puzzle.play(position, moves.get(done).steps()).orElseThrow();
        }
        last = new Reached(index + 1, position);
        return new Successor(moves.get(index), position);
    }

    @Override
    public int size() {
        return moves.size();
    }
}

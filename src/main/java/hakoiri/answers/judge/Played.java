package hakoiri.answers.judge;

import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Legal moves from the start, and the board that they lead to. Games that begin alike share those moves. */
public final class Played {
    /** A looping program prints millions of moves. They are all counted, but only so many steps are kept for a review. */
    private static final int MOST_STEPS_KEPT = 100_000;

    private record MoveChain(Move last, @Nullable MoveChain before) {}

    private final Position board;
    private final Counts counts;
    private final @Nullable MoveChain moves;
    private final boolean hasLeft;

    private Played(Position board, Counts counts, @Nullable MoveChain moves, boolean hasLeft) {
        this.board = board;
        this.counts = counts;
        this.moves = moves;
        this.hasLeft = hasLeft;
    }

    static Played nothing(Position start) {
        return new Played(start, Counts.NONE, null, false);
    }

    Played then(Claim.Way way) {
        boolean isKept = !way.move().path().isEmpty() && counts.steps() < MOST_STEPS_KEPT;
        return new Played(
                way.board(),
                counts.plus(way.move().steps()),
                isKept ? new MoveChain(way.move(), moves) : moves,
                hasLeft || way.leaves());
    }

    public Position board() {
        return board;
    }

    Counts counts() {
        return counts;
    }

    /** Whether the maiden has begun to walk out. The board still shows her at the door. */
    boolean hasLeft() {
        return hasLeft;
    }

    public List<Step> steps() {
        Deque<Move> inOrder = new ArrayDeque<>();
        for (MoveChain rest = moves; rest != null; rest = rest.before()) {
            inOrder.push(rest.last());
        }
        return inOrder.stream().flatMap(move -> move.steps().stream()).toList();
    }
}

package hakoiri.play;

import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.solve.Distances;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game move by move, with how far each board was from a win. A good move comes one nearer. Any other has lost ground: one
 * move if it came no nearer, and two if it went away.
 */
public final class Review {
    private final MoveSequence moves;
    private final @Nullable Distances distances;

    /** The distance from a win after each number of moves; empty if the distances are not known or there is no win. */
    private final int[] left;

    /** The steps must be legal from the problem's start. Without distances, it only lists the moves. */
    public Review(Problem problem, List<Step> steps, Optional<Distances> known) {
        moves = MoveSequence.of(problem.puzzle(), problem.from(), Move.group(steps, problem.metric()));
        distances = known.orElse(null);
        int[] each = IntStream.rangeClosed(0, moves.length())
                .map(done ->
                        known.map(map -> map.from(moves.after(done)).orElse(-1)).orElse(-1))
                .toArray();
        left = Arrays.stream(each).anyMatch(distance -> distance < 0) ? new int[0] : each;
    }

    public MoveSequence moves() {
        return moves;
    }

    /** Whether the moves have been judged. */
    public boolean isJudged() {
        return left.length > 0;
    }

    /** The distance from a win after so many moves of a judged game. */
    public int leftAfter(int done) {
        return left[done];
    }

    /** How many moves longer the game became by this one. It is 0 for a good move, and for any move of an unjudged game. */
    public int loss(int move) {
        return isJudged() ? left[move + 1] + 1 - left[move] : 0;
    }

    /** The moves that lost ground, in order. */
    public List<Integer> mistakes() {
        return IntStream.range(0, moves.length())
                .filter(move -> loss(move) > 0)
                .boxed()
                .toList();
    }

    public int totalLoss() {
        return IntStream.range(0, moves.length()).map(this::loss).sum();
    }

    /** What would have come nearer in the place of a mistake. */
    public Optional<Move> betterThan(int move) {
        return distances == null || loss(move) == 0 ? Optional.empty() : distances.bestMove(moves.after(move), null);
    }

    /** The steps from the start to the board before this move. */
    public List<Step> stepsBefore(int move) {
        return new MoveSequence(moves.from(), moves.successors().subList(0, move)).steps();
    }
}

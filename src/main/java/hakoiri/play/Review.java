package hakoiri.play;

import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.solve.Distances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game move by move, with how far each board was from a win. A good move comes one nearer. Any other has lost ground: one
 * move if it came no nearer, and two if it went away.
 */
public final class Review {
    /** More than a few would hide the ones that mattered. */
    private static final int MOST_PICKED = 3;

    /**
     * The moves from a mistake until the game next came nearer to a win than it had been before, or ended.
     *
     * @param first the mistake with which it began
     * @param last the move before the one that gained ground again
     * @param cost how many moves longer the game became by it
     */
    public record Detour(int first, int last, int cost) {
        public boolean contains(int move) {
            return first <= move && move <= last;
        }
    }

    private final MoveSequence moves;
    private final @Nullable Distances distances;

    /** The distance from a win after each number of moves; empty if the distances are not known or there is no win. */
    private final int[] left;

    private final List<Detour> detours;
    private final List<Detour> costliest;

    /** The steps must be legal from the problem's start. Without distances, it only lists the moves. */
    public Review(Problem problem, List<Step> steps, Optional<Distances> known) {
        moves = MoveSequence.of(problem.puzzle(), problem.from(), Move.group(steps, problem.metric()));
        distances = known.orElse(null);
        int[] each = IntStream.rangeClosed(0, moves.length())
                .map(done ->
                        known.map(map -> map.from(moves.after(done)).orElse(-1)).orElse(-1))
                .toArray();
        left = Arrays.stream(each).anyMatch(distance -> distance < 0) ? new int[0] : each;
        detours = findDetours();
        costliest = detours.stream()
                .sorted(Comparator.comparingInt(Detour::cost).reversed())
                .limit(MOST_PICKED)
                .sorted(Comparator.comparingInt(Detour::first))
                .toList();
    }

    private List<Detour> findDetours() {
        List<Detour> found = new ArrayList<>();
        int move = 0;
        while (move < moves.length()) {
            int first = move++;
            if (loss(first) > 0) {
                while (move < moves.length() && left[move + 1] >= left[first]) {
                    move++;
                }
                found.add(new Detour(
                        first,
                        move - 1,
                        IntStream.range(first, move).map(this::loss).sum()));
            }
        }
        return List.copyOf(found);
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

    /** Every detour, in order. Each mistake lies in one. */
    public List<Detour> detours() {
        return detours;
    }

    /** The few detours that cost most, in order. */
    public List<Detour> costliest() {
        return costliest;
    }

    /** What a move cost: the whole detour if it began one, and else its own loss. */
    public int cost(int move) {
        return detours.stream()
                .filter(detour -> detour.first() == move)
                .mapToInt(Detour::cost)
                .findFirst()
                .orElse(loss(move));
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
        return moves.stepsUpTo(move);
    }
}

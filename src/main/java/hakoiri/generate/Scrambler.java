package hakoiri.generate;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Successor;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import java.util.List;
import java.util.Random;

/**
 * Finds a position at a chosen distance from a win, without a map of the level. From a win it makes as many random moves
 * as are still missing, and asks the solver how far that really is, until none are missing. So it can never go too far.
 */
final class Scrambler {
    private static final int NO_PIECE = -1;

    private final Problem won;
    private final Random random;
    private final SearchControl control;

    /** The problem must start from a winning position in which some piece can move. */
    Scrambler(Problem won, Random random, SearchControl control) {
        this.won = won;
        this.random = random;
        this.control = control;
    }

    /** Goes on until it succeeds, or a limit stops it. */
    Outcome<Position> scramble(int length) {
        Algorithm solver = Algorithm.usualFor(won.puzzle());
        Position position = won.from();
        for (int distance = 0; distance < length; ) {
            Outcome<Position> walk = wander(position, length - distance);
            if (walk.found().isEmpty()) {
                return walk;
            }
            position = walk.found().orElseThrow();
            Outcome<MoveSequence> solution =
                    solver.solve(new Problem(won.puzzle(), position, won.metric()), 1, control);
            if (solution.found().isEmpty()) {
                return solution.map(MoveSequence::from);
            }
            distance = solution.found().orElseThrow().length();
        }
        return new Outcome.Solved<>(position, true);
    }

    private Outcome<Position> wander(Position from, int moves) {
        return control.run(() -> {
            Position position = from;
            int last = NO_PIECE;
            for (int made = 0; made < moves; made++) {
                control.checkLimits();
                Successor chosen = anyMove(position, last);
                position = chosen.position();
                last = chosen.move().piece();
            }
            return new Outcome.Solved<>(position, true);
        });
    }

    /** The piece that moved last rests if another can move, so that its move is not simply undone. */
    private Successor anyMove(Position position, int last) {
        List<Successor> all = LegalMoves.from(won.puzzle(), position, won.metric());
        List<Successor> others =
                all.stream().filter(next -> next.move().piece() != last).toList();
        List<Successor> choices = others.isEmpty() ? all : others;
        return choices.get(random.nextInt(choices.size()));
    }
}

package hakoiri.generate;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Successor;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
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
        return control.run(() -> {
            Position position = won.from();
            for (int distance = 0; distance < length; ) {
                position = wander(position, length - distance);
                distance = Solver.solve(Plan.usual(won.startingAt(position)).onThreads(1), control)
                        .orStop()
                        .orElseThrow()
                        .length();
            }
            return position;
        });
    }

    private Position wander(Position from, int moves) {
        Position position = from;
        int last = NO_PIECE;
        for (int made = 0; made < moves; made++) {
            control.checkLimits();
            Successor chosen = anyMove(position, last);
            position = chosen.position();
            last = chosen.move().piece();
        }
        return position;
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

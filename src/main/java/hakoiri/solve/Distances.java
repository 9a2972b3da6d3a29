package hakoiri.solve;

import hakoiri.engine.graph.DistanceMap;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Knows how far boards are from a win, and so the best move from them: every board of a level, or those of one game. */
public final class Distances {
    private final Problem problem;
    private final Function<Position, OptionalInt> lookUp;

    Distances(Problem problem, Function<Position, OptionalInt> lookUp) {
        this.problem = problem;
        this.lookUp = lookUp;
    }

    /** Goes through every board that can be reached, if there are at most so many and the shared budget has room. */
    public static Outcome<Distances> of(Problem problem, int mostBoards, SearchControl control) {
        Domain domain = Domain.of(problem);
        PackedPuzzle packed = domain.packFolded();
        Capacity capacity = DistanceMap.sharedCapacity(packed, mostBoards, control);
        return domain.isKnownToExceed(capacity.mostBoards())
                ? new Outcome.Limited<>(Limit.BOARDS)
                : control.run(() -> ofMap(problem, packed, DistanceMap.whole(packed, capacity, control)));
    }

    private static Distances ofMap(Problem problem, PackedPuzzle packed, DistanceMap map) {
        return new Distances(problem, position -> {
            int board = map.find(packed.pack(position));
            int distance = board == DistanceMap.ABSENT ? DistanceMap.NO_WIN : map.distance(board);
            return distance == DistanceMap.NO_WIN ? OptionalInt.empty() : OptionalInt.of(distance);
        });
    }

    /** Nothing, if no win can be reached or the board is not among those that were measured. */
    public OptionalInt from(Position position) {
        return lookUp.apply(position);
    }

    /** A move that comes one nearer to a win. One that goes on from the last step is best, since it is not counted. */
    public Optional<Move> bestMove(Position position, @Nullable Step last) {
        OptionalInt nearer = OptionalInt.of(from(position).orElse(0) - 1);
        Move best = null;
        for (Successor next : LegalMoves.from(problem.puzzle(), position, problem.metric())) {
            if (from(next.position()).equals(nearer)) {
                if (last != null
                        && problem.metric().joins(last, next.move().steps().get(0))) {
                    return Optional.of(next.move());
                }
                best = best == null ? next.move() : best;
            }
        }
        return Optional.ofNullable(best);
    }
}

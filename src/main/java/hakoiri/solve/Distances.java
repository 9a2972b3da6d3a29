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
import org.jspecify.annotations.Nullable;

/** Knows how far each board of a level is from a win, and so the best move from any of them. */
public final class Distances {
    private final Problem problem;
    private final PackedPuzzle packed;
    private final DistanceMap map;

    private Distances(Problem problem, PackedPuzzle packed, DistanceMap map) {
        this.problem = problem;
        this.packed = packed;
        this.map = map;
    }

    /** Goes through every board that can be reached, if there are at most so many and the shared budget has room. */
    public static Outcome<Distances> of(Problem problem, int mostBoards, SearchControl control) {
        Domain domain = Domain.of(problem);
        PackedPuzzle packed = domain.packFolded();
        Capacity capacity = DistanceMap.sharedCapacity(packed, mostBoards);
        return domain.isKnownToExceed(capacity.mostBoards())
                ? new Outcome.Limited<>(Limit.BOARDS)
                : control.run(() -> new Distances(problem, packed, DistanceMap.whole(packed, capacity, control)));
    }

    /** Nothing, if no win can be reached. */
    public OptionalInt from(Position position) {
        int board = map.find(packed.pack(position));
        int distance = board == DistanceMap.ABSENT ? DistanceMap.NO_WIN : map.distance(board);
        return distance == DistanceMap.NO_WIN ? OptionalInt.empty() : OptionalInt.of(distance);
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

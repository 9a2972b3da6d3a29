package hakoiri.solve;

import hakoiri.engine.graph.DistanceMap;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The facts of a whole level. Mirror images count apart, and a winning board may be played on.
 *
 * @param shortest the start's distance from a win
 */
public record Analysis(
        int reachable,
        int winning,
        List<Integer> boardsPerDepth,
        OptionalInt shortest,
        Optional<ShortestSolutions> solutions,
        Optional<Hardest> hardest) {
    /** A position that no other is farther from a win than. It is the start, if that is one. */
    public record Hardest(Position position, int distance) {
        /** Finds it without the other facts, out of the shared budget of memory. There is none if no board wins. */
        public static Outcome<Optional<Hardest>> of(Problem problem, SearchControl control) {
            Domain domain = Domain.of(problem);
            if (domain.whyUnsolvable().isPresent()) {
                return new Outcome.Done<>(Optional.empty());
            }
            PackedPuzzle packed = domain.packFolded();
            return control.run(() -> {
                DistanceMap map = DistanceMap.whole(
                        packed, DistanceMap.sharedCapacity(packed, Integer.MAX_VALUE, control), control);
                return map.winning() == 0 ? Optional.empty() : Optional.of(on(map, problem, packed));
            });
        }

        /** The way there is played move by move, so that each piece keeps its name. */
        private static Hardest on(DistanceMap map, Problem problem, PackedPuzzle packed) {
            int farthest = map.hardest();
            MoveSequence line = PackedMoves.follow(problem, packed, map.pathTo(farthest));
            return new Hardest(line.after(line.length()), map.distance(farthest));
        }
    }

    public static Outcome<Analysis> of(Problem problem, SearchControl control) {
        PackedPuzzle packed = Domain.of(problem).pack();
        return control.run(() -> on(DistanceMap.whole(packed, Capacity.unlimited(), control), problem, packed));
    }

    private static Analysis on(DistanceMap map, Problem problem, PackedPuzzle packed) {
        if (map.winning() == 0) {
            return new Analysis(
                    map.size(), 0, map.boardsPerDepth(), OptionalInt.empty(), Optional.empty(), Optional.empty());
        }
        return new Analysis(
                map.size(),
                map.winning(),
                map.boardsPerDepth(),
                OptionalInt.of(map.distance(DistanceMap.START)),
                Optional.of(new SolutionCounter(problem, packed, map).count()),
                Optional.of(Hardest.on(map, problem, packed)));
    }

    /** An analysis that did not reach its end proves nothing, whatever stopped it. */
    public static SolveStatus statusOf(Outcome<Analysis> outcome) {
        return outcome.result()
                .map(analysis -> analysis.winning() > 0 ? SolveStatus.SOLVED : SolveStatus.UNSOLVABLE)
                .orElse(SolveStatus.LIMIT);
    }
}

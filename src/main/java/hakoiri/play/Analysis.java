package hakoiri.play;

import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.PackedPuzzle;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import hakoiri.search.fast.DistanceMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The facts of a whole level. Mirror images count apart, and a winning board may be played on.
 *
 * @param shortest the start's distance from a win
 */
public record Analysis(
        int reachable, int winning, List<Integer> boardsPerDepth, OptionalInt shortest, Optional<Hardest> hardest) {
    /** A position that no other is farther from a win than. */
    public record Hardest(Position position, int distance) {}

    public static Outcome<Analysis> of(Problem problem, SearchControl control) {
        PackedPuzzle packed = problem.pack(false);
        return DistanceMap.of(packed, Integer.MAX_VALUE, control).map(map -> {
            if (map.winning() == 0) {
                return new Analysis(map.size(), 0, map.boardsPerDepth(), OptionalInt.empty(), Optional.empty());
            }
            int farthest = map.hardest();
            MoveSequence line = problem.follow(packed, map.pathTo(farthest));
            return new Analysis(
                    map.size(),
                    map.winning(),
                    map.boardsPerDepth(),
                    OptionalInt.of(map.distance(DistanceMap.START)),
                    Optional.of(new Hardest(line.after(line.length()), map.distance(farthest))));
        });
    }
}

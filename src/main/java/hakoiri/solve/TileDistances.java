package hakoiri.solve;

import hakoiri.blocks.tiles.Tiles;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Measures the boards of games of tiles that are too big to map, by a search from each. It remembers what it has found, so a game
 * that goes on costs only its new boards. A board is entered only after a neighbour that is nearer to a win, so the best move
 * from it is always known.
 */
public final class TileDistances {
    private final Problem problem;
    private final Tiles tiles;
    private final Map<Position, Integer> known = new ConcurrentHashMap<>();

    private TileDistances(Problem problem, Tiles tiles) {
        this.problem = problem;
        this.tiles = tiles;
    }

    /** Nothing, unless the problem is tiles. */
    public static Optional<TileDistances> of(Problem problem) {
        return Domain.of(problem).tiles().map(tiles -> new TileDistances(problem, tiles));
    }

    /** The distances of at least the boards that these steps pass from the problem's start. */
    public Outcome<Distances> along(List<Step> steps, SearchControl control) {
        return control.run(() -> {
            if (tiles.whyUnsolvable(problem.from()).isEmpty()) {
                measure(steps, control);
            }
            return new Distances(
                    problem,
                    position ->
                            known.containsKey(position) ? OptionalInt.of(known.get(position)) : OptionalInt.empty());
        });
    }

    /** By parity, each step leads one nearer or one farther. So a search need only look for the shorter of two lengths. */
    private void measure(List<Step> steps, SearchControl control) {
        Position position = problem.from();
        int distance = distanceWithin(position, Integer.MAX_VALUE, control).orElseThrow();
        for (Step step : steps) {
            control.checkLimits();
            position = problem.puzzle().step(position, step).orElseThrow();
            distance = distanceWithin(position, distance - 1, control).orElse(distance + 1);
            known.put(position, distance);
        }
    }

    /** The distance, if it is known or a search finds it to be at most so many steps. */
    private Optional<Integer> distanceWithin(Position position, int mostSteps, SearchControl control) {
        if (!known.containsKey(position)) {
            tiles.solve(position, mostSteps, true, Runtime.getRuntime().availableProcessors(), control)
                    .ifPresent(solution -> enter(position, solution));
        }
        return Optional.ofNullable(known.get(position));
    }

    private void enter(Position from, List<Step> solution) {
        MoveSequence line = MoveSequence.of(problem.puzzle(), from, Move.group(solution, Metric.STEPS));
        for (int left = 0; left <= line.length(); left++) {
            known.put(line.after(line.length() - left), left);
        }
    }
}

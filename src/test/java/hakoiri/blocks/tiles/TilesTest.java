package hakoiri.blocks.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.graph.DistanceMap;
import hakoiri.level.Level;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Distances;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.ResultText;
import hakoiri.solve.Solver;
import hakoiri.solve.TileDistances;
import hakoiri.testing.Boards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TilesTest {
    private static Level tiles(int columns, List<Integer> board, List<Integer> goal) {
        return Boards.level("metric: steps\n" + grid(columns, board) + "goal:\n" + grid(columns, goal));
    }

    private static String grid(int columns, List<Integer> cells) {
        StringBuilder grid = new StringBuilder("# ".repeat(columns + 2) + "\n");
        for (int cell = 0; cell < cells.size(); cell++) {
            grid.append(cell % columns == 0 ? "# " : "")
                    .append(cells.get(cell) == 0 ? "." : cells.get(cell))
                    .append(cell % columns == columns - 1 ? " #\n" : " ");
        }
        return grid + "# ".repeat(columns + 2) + "\n";
    }

    private static List<Integer> shuffled(int cells, Random random) {
        List<Integer> order = IntStream.range(0, cells).boxed().collect(Collectors.toList());
        Collections.shuffle(order, random);
        return order;
    }

    @Property(seed = "51", tries = 150)
    void parityAndIdaStarAgreeWithBreadthFirstSearch(@ForAll long seed, @ForAll Metric metric) {
        Random random = new Random(seed);
        int[] size = List.of(
                        new int[] {1, 4},
                        new int[] {3, 1},
                        new int[] {2, 2},
                        new int[] {2, 3},
                        new int[] {3, 2},
                        new int[] {2, 4})
                .get(random.nextInt(6));
        Puzzle puzzle = tiles(size[1], shuffled(size[0] * size[1], random), shuffled(size[0] * size[1], random))
                .puzzle();
        Problem problem = new Problem(puzzle, puzzle.start(), metric);
        PackedPuzzle packed = Domain.of(problem).pack();
        DistanceMap map = Boards.distances(packed);
        assertThat(Domain.of(problem).whyUnsolvable().isPresent()).isEqualTo(map.winning() == 0);
        Optional<MoveSequence> solution =
                Boards.solve(problem, Plan.usualAlgorithm(puzzle)).found();
        assertThat(solution.map(MoveSequence::length).orElse(DistanceMap.NO_WIN))
                .isEqualTo(map.distance(DistanceMap.START));
        solution.ifPresent(moves -> {
            assertThat(puzzle.isWon(moves.after(moves.length()))).isTrue();
            PuzzleHeuristic heuristic = Domain.of(problem).heuristic(HeuristicName.CONFLICTS, new SearchControl());
            assertThat(IntStream.range(0, Math.min(2000, map.size())))
                    .allMatch(board -> heuristic.estimate(packed.unpack(map.board(board), 0)) <= map.distance(board));
        });
    }

    @Test
    void patternTablesAreBuiltUnderTheCallersControl() {
        // No other test uses this grid, so its tables are not in the cache.
        List<Integer> goal = shuffled(14, new Random(1));
        Domain domain = Domain.of(tiles(7, goal, goal).problem());
        SearchControl control = new SearchControl();
        control.cancel();
        assertThat(control.run(() -> domain.heuristic(HeuristicName.PATTERNS, control)))
                .isInstanceOf(Outcome.Cancelled.class);
    }

    @Property(seed = "25", tries = 30)
    void patternsLieBetweenManhattanAndTheTrueDistance(@ForAll long seed) {
        Random random = new Random(seed);
        int[][] sizes = {{1, 3}, {2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}};
        int[] size = sizes[random.nextInt(sizes.length)];
        List<Integer> goal = shuffled(size[0] * size[1], random);
        Problem problem = tiles(size[1], goal, goal).problem();
        Domain domain = Domain.of(problem);
        PackedPuzzle packed = domain.pack();
        DistanceMap map = Boards.distances(packed);
        PuzzleHeuristic patterns = domain.heuristic(HeuristicName.PATTERNS, new SearchControl());
        PuzzleHeuristic manhattan = domain.heuristic(HeuristicName.MANHATTAN, new SearchControl());
        random.ints(500, 0, map.size()).forEach(board -> {
            Position position = packed.unpack(map.board(board), 0);
            // Where one pattern holds every tile, its table is exact.
            int least = goal.size() <= AdditivePatterns.SMALL + 1 ? map.distance(board) : manhattan.estimate(position);
            assertThat(patterns.estimate(position)).isBetween(least, map.distance(board));
            assertThat(map.distance(board) - patterns.estimate(position)).isEven();
        });
    }

    @Property(seed = "26", tries = 20)
    void aGamesSearchedDistancesAreTheMappedOnes(@ForAll long seed) {
        Random random = new Random(seed);
        Problem problem = tiles(4, shuffled(8, random), shuffled(8, random)).problem();
        List<Step> steps = new ArrayList<>();
        List<Position> passed = new ArrayList<>(List.of(problem.from()));
        while (steps.size() < 30) {
            List<Successor> moves = LegalMoves.from(problem.puzzle(), passed.get(steps.size()), Metric.STEPS);
            Successor chosen = moves.get(random.nextInt(moves.size()));
            steps.addAll(chosen.move().steps());
            passed.add(chosen.position());
        }
        Distances mapped = Distances.of(problem, Integer.MAX_VALUE, new SearchControl())
                .result()
                .orElseThrow();
        Distances searched = TileDistances.of(problem)
                .orElseThrow()
                .along(steps, new SearchControl())
                .result()
                .orElseThrow();
        assertThat(passed).allSatisfy(position -> {
            assertThat(searched.from(position)).isEqualTo(mapped.from(position));
            assertThat(searched.bestMove(position, null).isPresent())
                    .isEqualTo(mapped.bestMove(position, null).isPresent());
        });
    }

    @Test
    void twoTilesThatMustPassEachOtherCostTwoStepsMore() {
        Puzzle puzzle =
                tiles(3, List.of(2, 1, 3, 4, 5, 0), List.of(1, 2, 3, 4, 5, 0)).puzzle();
        assertThat(Domain.of(new Problem(puzzle, puzzle.start(), Metric.STEPS))
                        .heuristic(HeuristicName.CONFLICTS, new SearchControl())
                        .estimate(puzzle.start()))
                .isEqualTo(4);
    }

    @Test
    void aFifteenPuzzleIsSolvedHoldingOnlyItsPathOrRefutedAtOnce() {
        List<Integer> home = List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0);
        Problem turned = tiles(4, List.of(5, 1, 2, 3, 9, 6, 7, 4, 13, 10, 11, 8, 14, 15, 12, 0), home)
                .problem();
        SearchControl control = new SearchControl();
        assertThat(Solver.solve(Plan.of(turned, Algorithm.IDASTAR, true).onThreads(1), control)
                        .found()
                        .orElseThrow()
                        .length())
                .isEqualTo(12);
        assertThat(control.progress().stored()).isEqualTo(13);

        Problem swapped = tiles(4, List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0), home)
                .problem();
        assertThat(Algorithm.values())
                .allSatisfy(algorithm -> assertThat(
                                Boards.ENGLISH.get(ResultText.of(swapped, Boards.solve(swapped, algorithm))))
                        .startsWith("No solution, by parity"));
    }
}

package hakoiri.solve;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.graph.DistanceMap;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeuristicsTest {
    private static final String TEXTBOOK = "goal: gap-first/7 2 4/5 0 6/8 3 1";

    @Property(seed = "22", tries = 300)
    void noneOverestimatesOnBlocks(@ForAll long seed, @ForAll Metric metric) {
        assertAdmissible(Boards.level("metric: " + metric.id() + "\n" + RandomBoard.any(seed))
                .problem());
    }

    @ParameterizedTest
    @CsvSource({"4 1 3/0 2 5, MOVES", "4 1 3/0 2 5, SLIDES", "1 3/5 0/2 4, STEPS", "1/0000/2900/1/0100, STEPS"})
    void noneOverestimatesOnTilesOrALock(String level, Metric metric) {
        Puzzle puzzle = Boards.level(level).puzzle();
        assertAdmissible(new Problem(puzzle, puzzle.start(), metric));
    }

    private static void assertAdmissible(Problem problem) {
        Domain domain = Domain.of(problem);
        PackedPuzzle packed = domain.pack();
        DistanceMap map = Boards.distances(packed);
        for (HeuristicName name : domain.heuristics()) {
            PuzzleHeuristic heuristic = domain.heuristic(name, new SearchControl());
            assertThat(IntStream.range(0, map.size()).filter(board -> map.distance(board) != DistanceMap.NO_WIN))
                    .as(name + " on\n" + LevelWriter.picture(problem.puzzle(), problem.from(), Boards.ENGLISH))
                    .allMatch(board -> heuristic.estimate(packed.unpack(map.board(board), 0)) <= map.distance(board));
            assertThat(heuristic.explain(problem.from()).costs().values().stream()
                            .mapToInt(cost -> cost)
                            .sum())
                    .isLessThanOrEqualTo(heuristic.estimate(problem.from()));
        }
    }

    @Test
    void theTextbooksExampleHasItsFigures() {
        Plan plan =
                Plan.of(Boards.level(TEXTBOOK).problem(), Algorithm.ASTAR, true).in(Plan.Mode.TEXTBOOK);
        assertThat(plan.heuristic(new SearchControl()).estimate(plan.problem().from()))
                .isEqualTo(18);
        assertThat(plan.with(Optional.of(HeuristicName.MISPLACED), 1)
                        .heuristic(new SearchControl())
                        .estimate(plan.problem().from()))
                .isEqualTo(8);
        SearchControl manhattan = new SearchControl();
        SearchControl misplaced = new SearchControl();
        assertThat(Solver.solve(plan, manhattan).found().orElseThrow().length()).isEqualTo(26);
        assertThat(Solver.solve(plan.with(Optional.of(HeuristicName.MISPLACED), 1), misplaced)
                        .found()
                        .orElseThrow()
                        .length())
                .isEqualTo(26);
        assertThat(misplaced.progress().expanded())
                .isGreaterThan(10 * manhattan.progress().expanded());
    }

    @Test
    void aWeightAboveOneProvesNothing() {
        Plan plan = Plan.of(Boards.level(TEXTBOOK).problem(), Algorithm.ASTAR, true)
                .with(Optional.of(HeuristicName.MANHATTAN), 3);
        SearchControl control = new SearchControl();
        assertThat(Solver.solve(plan, control)).isInstanceOfSatisfying(SearchResult.Solved.class, solved -> {
            assertThat(solved.optimal()).isFalse();
            assertThat(solved.solution().length()).isGreaterThan(26);
        });
        assertThat(control.proved()).isZero();
        assertThat(Boards.ENGLISH.get(plan.phrase())).isEqualTo("A* with Manhattan distance × 3");
    }
}

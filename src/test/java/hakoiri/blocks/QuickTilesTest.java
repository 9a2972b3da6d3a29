package hakoiri.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.testing.Slow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class QuickTilesTest {
    /** A random goal, with the gap anywhere, and a random start from which it can be reached. */
    private static Problem randomTiles(int rows, int columns, Random random) {
        Box box = Box.empty(rows, columns);
        List<Cell> goals = new ArrayList<>(box.cells());
        List<Cell> starts = new ArrayList<>(box.cells());
        if (Math.min(rows, columns) > 1) {
            Collections.shuffle(goals, random);
            Collections.shuffle(starts, random);
        } else {
            Collections.rotate(starts, -1);
        }
        for (int tries = 0; ; tries++) {
            List<Piece> tiles = IntStream.range(0, box.area() - 1)
                    .mapToObj(tile -> new Piece(
                            Integer.toString(tile + 1),
                            new Shape(List.of(starts.get(tile))),
                            starts.get(tile),
                            false,
                            goals.get(tile)))
                    .toList();
            BlocksPuzzle puzzle = new BlocksPuzzle(box, tiles);
            Problem problem = new Problem(puzzle, puzzle.start(), Metric.STEPS);
            if (tries > 0 || Domain.of(problem).whyUnsolvable().isEmpty()) {
                return problem;
            }
            Collections.swap(starts, 0, 1);
        }
    }

    private static Plan planOf(Problem problem) {
        return Plan.of(problem, Algorithm.QUICK, true);
    }

    /** Stops the search at its first solution, as Esc would. */
    private static MoveSequence firstSolution(Plan plan) {
        SearchControl control = new SearchControl();
        List<Solver.BestSoFar> reported = new ArrayList<>();
        SearchResult result = new Solver(plan, control)
                .reportingTo(best -> {
                    reported.add(best);
                    control.cancel();
                })
                .solve();
        assertThat(result.found().orElseThrow().length())
                .isEqualTo(reported.get(reported.size() - 1).length());
        return reported.get(0).moves().get();
    }

    private static void assertWins(Problem problem, MoveSequence solution) {
        assertThat(problem.puzzle().play(problem.from(), solution.steps()).filter(problem.puzzle()::isWon))
                .isPresent();
    }

    @Property(seed = "3101", tries = 60)
    void anyRectangleWithAnyGoalIsSolvedWithoutPassingABoardTwice(@ForAll long seed) {
        Random random = new Random(seed);
        int rows = 1 + random.nextInt(12);
        int columns = Math.max(1 + random.nextInt(12), (9 + rows) / rows);
        Problem problem = randomTiles(rows, columns, random);
        MoveSequence solution = firstSolution(planOf(problem));
        assertWins(problem, solution);
        assertThat(IntStream.rangeClosed(0, solution.length())
                        .mapToObj(solution::after)
                        .distinct()
                        .count())
                .isEqualTo(solution.length() + 1);
    }

    @Test
    @Slow
    void theResultIsShorterThanTheFirstAndDoesNotDependOnTheThreads() {
        Plan plan = planOf(randomTiles(5, 5, new Random(1)));
        SearchResult alone = Solver.solve(plan.onThreads(1), new SearchControl());
        assertThat(Solver.solve(plan.onThreads(4), new SearchControl())).isEqualTo(alone);
        assertThat(alone).isEqualTo(new SearchResult.Solved(alone.found().orElseThrow(), false));
        assertWins(plan.problem(), alone.found().orElseThrow());
        assertThat(alone.found().orElseThrow().length())
                .isLessThan(firstSolution(plan).length());
    }

    @Test
    void aTimeLimitEndsItWithTheBestSoFar() {
        Problem problem = randomTiles(7, 8, new Random(2));
        SearchControl control = SearchControl.withBudget(Duration.ofSeconds(1));
        assertWins(problem, Solver.solve(planOf(problem), control).found().orElseThrow());
    }

    @Test
    void smallTilesGetAProvedSolution() {
        Problem problem = randomTiles(3, 3, new Random(3));
        assertThat(Solver.solve(planOf(problem), new SearchControl()))
                .isEqualTo(new SearchResult.Solved(
                        Solver.solve(Plan.usual(problem), new SearchControl())
                                .found()
                                .orElseThrow(),
                        true));
    }

    /** Its positions would take hundreds of megabytes, so only some are kept. */
    @Test
    @Slow
    void aVeryLongSolutionGivesEachPositionInAnyOrder() {
        Problem problem = randomTiles(28, 28, new Random(4));
        MoveSequence solution = firstSolution(planOf(problem));
        assertThat((long) solution.length() * problem.from().pieces()).isGreaterThan(1 << 24);
        for (int moves : List.of(solution.length(), 1, 64, 63, 65, 5_000, 4_999, 0)) {
            assertThat(problem.puzzle().play(problem.from(), solution.stepsUpTo(moves)))
                    .contains(solution.after(moves));
        }
        assertThat(problem.puzzle().isWon(solution.after(solution.length()))).isTrue();
    }
}

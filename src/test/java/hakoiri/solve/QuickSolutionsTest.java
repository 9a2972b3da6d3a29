package hakoiri.solve;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuickSolutionsTest {
    private final Problem problem = Boards.shipped("hakoiri_musume").problem();

    @Test
    void eachReportedSolutionWinsAndBeatsTheOneBefore() {
        List<MoveSequence> reported = new ArrayList<>();
        MoveSequence last = Boards.solveQuickly(
                        problem,
                        new SearchControl(),
                        best -> reported.add(best.moves().get()))
                .found()
                .orElseThrow();
        assertThat(reported)
                .allMatch(line -> problem.puzzle()
                        .play(problem.from(), line.steps())
                        .filter(problem.puzzle()::isWon)
                        .isPresent())
                .extracting(MoveSequence::length)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.reverseOrder())
                .endsWith(last.length());
    }

    @Test
    void theFirstSolutionIsTheSameOnAnyNumberOfThreads() {
        assertThat(List.of(firstSolution(1), firstSolution(2), firstSolution(5)))
                .containsOnly(firstSolution(1));
    }

    /**
     * The board has about 150,000 positions, a few more than the usual neighbourhood. So the proof comes only when the
     * neighbourhood has grown, after several beam searches have been joined, and it ends the search.
     */
    @Test
    void withTimeToSpendItGoesOnUntilItHasAProof() {
        Problem roomy = Boards.level("metric: steps\n######\n#DDII#\n#DDII#\n#IIII#\n#....#\n#....#\n###SS#\n")
                .problem();
        int optimum = Boards.solve(roomy, Algorithm.BFS).found().orElseThrow().length();
        assertThat(Boards.solveQuickly(roomy, new SearchControl(), best -> {}))
                .isInstanceOfSatisfying(
                        SearchResult.Solved.class,
                        solved -> assertThat(solved.optimal()).isFalse());
        SearchResult outcome = Boards.solveQuickly(roomy, SearchControl.withBudget(Duration.ofDays(1)), best -> {});
        assertThat(outcome)
                .isInstanceOfSatisfying(
                        SearchResult.Solved.class,
                        solved -> assertThat(solved.optimal()).isTrue());
        assertThat(outcome.found().orElseThrow().length()).isEqualTo(optimum);
    }

    private static List<Step> firstSolution(int threads) {
        List<MoveSequence> reported = new ArrayList<>();
        SearchControl control = new SearchControl();
        Plan plan = Plan.of(Boards.shipped("familia").problem(), Algorithm.QUICK, true);
        new Solver(plan.onThreads(threads), control)
                .reportingTo(best -> {
                    reported.add(best.moves().get());
                    control.cancel();
                })
                .solve();
        assertThat(control.progress().expanded())
                .as("the portfolio ran, after the novelty search's head start of 10,000 boards")
                .isGreaterThan(20_000);
        return reported.get(0).steps();
    }
}

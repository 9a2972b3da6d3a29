package hakoiri.solve;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class QuickCancellationTest {
    @Test
    void aCancelledSearchKeepsItsBestSolution() {
        SearchControl control = SearchControl.withBudget(Duration.ofMinutes(10));
        Plan plan = Plan.of(Boards.shipped("familia").problem(), Algorithm.QUICK, true);
        SearchResult result =
                new Solver(plan, control).reportingTo(first -> control.cancel()).solve();
        MoveSequence solution = result.found().orElseThrow();
        assertThat(plan.problem().puzzle().isWon(solution.after(solution.length())))
                .isTrue();
    }
}

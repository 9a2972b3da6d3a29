package hakoiri.search.limits;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SearchControlTest {
    private static final Problem ENDLESS = Boards.level(Boards.ENDLESS).problem();

    @ParameterizedTest
    @EnumSource(Algorithm.class)
    void runningOutOfTimeIsNeverNoSolution(Algorithm algorithm) {
        assertThat(Solver.solve(
                        Plan.of(ENDLESS, algorithm, true).onThreads(2), new SearchControl(Duration.ofMillis(30))))
                .isInstanceOfSatisfying(
                        SearchResult.Limited.class,
                        limited -> assertThat(limited.limit()).isEqualTo(Limit.TIME));
    }

    @ParameterizedTest
    @EnumSource(Algorithm.class)
    void aRunningSearchCanBeCancelled(Algorithm algorithm) {
        SearchControl control = new SearchControl();
        CompletableFuture<SearchResult> search = CompletableFuture.supplyAsync(
                () -> Solver.solve(Plan.of(ENDLESS, algorithm, true).onThreads(2), control));
        Await.until("progress", () -> control.progress().stored() > 1000);
        control.cancel();
        assertThat(search.join()).isInstanceOf(SearchResult.Cancelled.class);
    }
}

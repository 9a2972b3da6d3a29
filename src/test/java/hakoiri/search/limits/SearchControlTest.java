package hakoiri.search.limits;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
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
        assertThat(algorithm.solve(ENDLESS, 2, new SearchControl(Duration.ofMillis(30))))
                .isInstanceOfSatisfying(
                        Outcome.Limited.class,
                        limited -> assertThat(limited.limit()).isEqualTo(Outcome.Limit.TIME));
    }

    @ParameterizedTest
    @EnumSource(Algorithm.class)
    void aRunningSearchCanBeCancelled(Algorithm algorithm) {
        SearchControl control = new SearchControl();
        CompletableFuture<Outcome<MoveSequence>> search =
                CompletableFuture.supplyAsync(() -> algorithm.solve(ENDLESS, 2, control));
        Await.until("progress", () -> control.progress().stored() > 1000);
        control.cancel();
        assertThat(search.join()).isInstanceOf(Outcome.Cancelled.class);
    }
}

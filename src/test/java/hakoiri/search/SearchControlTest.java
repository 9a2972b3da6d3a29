package hakoiri.search;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.PackedPuzzle;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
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

    @Test
    void aLimitTellsOnlyWhatWasProved() {
        PackedPuzzle packed = Boards.shipped("nivel_4").problem().pack(false);
        SearchTree whole = new SearchTree(packed);
        BreadthFirst.solve(whole, new SearchControl());
        Outcome<List<long[]>> outcome =
                BreadthFirst.solve(new SearchTree(packed, whole.size() - 10), new SearchControl());
        assertThat(outcome).isEqualTo(new Outcome.Limited<>(Outcome.Limit.MEMORY, 8));
    }

    @Test
    void aPausedSearchGoesOnByBoardsAndByDepths() {
        Puzzle puzzle = Boards.shipped("familia").puzzle();
        SearchTree tree = new SearchTree(puzzle.pack(puzzle.start(), Metric.STEPS, false));
        SearchControl control = new SearchControl();
        control.stepBoard();
        CompletableFuture<Outcome<List<long[]>>> search =
                CompletableFuture.supplyAsync(() -> BreadthFirst.solve(tree, control));
        Await.until("the first pause", control::isPaused);
        assertThat(tree.boardsPerDepth()).containsExactly(1, 3);
        control.stepDepth();
        Await.until("the second pause", control::isPaused);
        assertThat(control.progress().expanded()).isEqualTo(4);
        control.resume();
        assertThat(search.join().found().orElseThrow()).hasSize(183);
    }

    @Test
    void iterativeDeepeningWalksTheOldBoardsAgainInEachRound() {
        SearchTree tree = new SearchTree(Boards.shipped("labirinto").problem().pack(false));
        IterativeDeepening search = new IterativeDeepening(tree, new SearchControl());
        search.solve();
        assertThat(search.rounds())
                .hasSize(11)
                .startsWith(
                        new IterativeDeepening.Round(1, 1, 1),
                        new IterativeDeepening.Round(2, 2, 1),
                        new IterativeDeepening.Round(3, 3, 1));
    }
}

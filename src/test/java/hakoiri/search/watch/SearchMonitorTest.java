package hakoiri.search.watch;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.Strategy;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SearchMonitorTest {
    private static BoardSpace inSteps(String level) {
        Puzzle puzzle = Boards.shipped(level).puzzle();
        return new BoardSpace(new Problem(puzzle, puzzle.start(), Metric.STEPS));
    }

    @Test
    void aLimitTellsOnlyWhatWasProved() {
        BoardSpace space = new BoardSpace(Boards.shipped("nivel_4").problem());
        SearchControl whole = new SearchControl();
        new SearchMonitor<PackedBoard>(Strategy.BREADTH_FIRST, true, whole).run(space);
        assertThat(new SearchMonitor<PackedBoard>(Strategy.BREADTH_FIRST, true, new SearchControl())
                        .holdingAtMost(whole.progress().stored() - 10)
                        .run(space))
                .isEqualTo(new Outcome.Limited<>(Outcome.Limit.MEMORY, 8));
    }

    @Test
    void aPausedSearchGoesOnByBoardsAndByDepths() {
        Pacer pacer = new Pacer();
        SearchMonitor<PackedBoard> monitor = new SearchMonitor<PackedBoard>(
                        Strategy.BREADTH_FIRST, true, new SearchControl())
                .recording(1000)
                .pacedBy(pacer);
        pacer.runTo(1);
        CompletableFuture<Outcome<List<PackedBoard>>> search =
                CompletableFuture.supplyAsync(() -> monitor.run(inSteps("familia")));
        Await.until("the first pause", pacer::isPaused);
        assertThat(monitor.snapshot().orElseThrow().tree().nodesPerDepth()).containsExactly(1, 3);
        pacer.runOneDepth();
        Await.until("the second pause", pacer::isPaused);
        assertThat(monitor.snapshot().orElseThrow().step()).isEqualTo(4);
        pacer.run();
        assertThat(search.join().found().orElseThrow()).hasSize(183);
        assertThat(monitor.snapshot().orElseThrow().tree().isCutShort()).isTrue();
    }

    @Test
    void iterativeDeepeningWalksTheOldBoardsAgainInEachRound() {
        SearchMonitor<PackedBoard> monitor =
                new SearchMonitor<PackedBoard>(Strategy.ITERATIVE_DEEPENING, true, new SearchControl()).recording(100);
        monitor.run(inSteps("labirinto"));
        assertThat(monitor.snapshot().orElseThrow().rounds())
                .hasSize(11)
                .startsWith(
                        new SearchSnapshot.Round(1, 1, 1),
                        new SearchSnapshot.Round(2, 2, 1),
                        new SearchSnapshot.Round(3, 3, 1));
    }

    @Property(seed = "24", tries = 120)
    void theRecordedTreeAgreesWithTheAlgorithmsOwnFrontier(
            @ForAll long seed, @ForAll Strategy strategy, @ForAll boolean remembers) throws InterruptedException {
        Pacer pacer = new Pacer();
        SearchMonitor<PackedBoard> monitor = new SearchMonitor<PackedBoard>(strategy, remembers, new SearchControl())
                .recording(100_000)
                .pacedBy(pacer);
        BoardSpace space = new BoardSpace(Boards.level(RandomBoard.any(seed)).problem());
        pacer.runTo(0);
        Thread search = new Thread(() -> monitor.run(space));
        search.start();
        NodeSummary<PackedBoard> promised = null;
        for (int step = 0; step < 40 && comesToRest(pacer, search); pacer.runTo(++step)) {
            SearchSnapshot<PackedBoard> now = monitor.snapshot().orElseThrow();
            SearchTree<PackedBoard> tree = now.tree();
            List<Integer> waiting = IntStream.range(0, tree.size())
                    .filter(node -> tree.status(node) == SearchTree.Status.WAITING)
                    .boxed()
                    .toList();
            assertThat(now.step()).isEqualTo(step);
            assertThat(waiting)
                    .hasSize(now.waiting())
                    .containsAll(now.frontier().stream()
                            .map(node -> (int) node.number())
                            .toList());
            assertThat(now.frontier())
                    .allMatch(node -> tree.state((int) node.number()).equals(node.state())
                            && tree.depth((int) node.number()) == node.depth());
            long onPaths = waiting.stream()
                    .flatMapToInt(node -> Arrays.stream(tree.pathTo(node)))
                    .distinct()
                    .count();
            assertThat(now.held()).isEqualTo(remembers ? tree.size() : Math.max(1, onPaths));
            if (promised != null) {
                assertThat(now.last().orElseThrow().node()).isEqualTo(promised);
            }
            promised = now.frontier().stream().findFirst().orElse(null);
        }
        search.interrupt();
        search.join();
    }

    private static boolean comesToRest(Pacer pacer, Thread search) {
        while (search.isAlive() && !pacer.isPaused()) {
            Thread.yield();
        }
        return pacer.isPaused();
    }
}

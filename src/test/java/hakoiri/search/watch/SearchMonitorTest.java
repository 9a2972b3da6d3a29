package hakoiri.search.watch;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SearchMonitorTest {
    private static Problem inSteps(String level) {
        Puzzle puzzle = Boards.shipped(level).puzzle();
        return new Problem(puzzle, puzzle.start(), Metric.STEPS);
    }

    @Test
    void theCapOnBoardsIsNotCalledMemoryAndTellsOnlyWhatWasProved() {
        Plan plan = Plan.usual(Boards.shipped("nivel_4").problem()).in(Plan.Mode.TEXTBOOK);
        SearchControl whole = new SearchControl();
        Solver.solve(plan, whole);
        assertThat(new Solver(plan, new SearchControl())
                        .recording((int) whole.progress().stored() - 10)
                        .solve())
                .isEqualTo(new SearchResult.Limited(Limit.BOARDS, 8));
    }

    @Test
    void aSearchThatHoldsLittleGoesOnWhenItsTreeIsFull() {
        Plan plan = Plan.of(Boards.shipped("nivel_4").problem(), Algorithm.IDDFS, false)
                .in(Plan.Mode.TEXTBOOK);
        Solver solver = new Solver(plan, new SearchControl()).recording(100);
        assertThat(solver.solve().found().orElseThrow().length()).isEqualTo(8);
        var snapshot = solver.monitor().snapshot().orElseThrow();
        assertThat(snapshot.goal()).isPresent();
        assertThat(snapshot.numberInTree(snapshot.goal())).isEqualTo(SearchTree.NONE);
    }

    @Test
    void aStarEndsByTakingItsGoalWhichIsNoExpansion() {
        Solver solver = Boards.recording(inSteps("labirinto"), Algorithm.ASTAR, true);
        solver.solve();
        SearchSnapshot<PackedBoard> end = solver.monitor().snapshot().orElseThrow();
        assertThat(end.last().orElseThrow().win()).isEqualTo(SearchStep.Win.NODE);
        assertThat(end.last().map(SearchStep::node)).isEqualTo(end.goal());
        assertThat(end.expanded()).isEqualTo(end.step() - 1);
    }

    @Test
    void aPausedSearchGoesOnByBoardsAndByDepths() {
        Pacer pacer = new Pacer();
        Solver solver = Boards.recording(inSteps("familia"), Algorithm.BFS, true);
        SearchMonitor<PackedBoard> monitor = solver.monitor().pacedBy(pacer);
        pacer.runTo(1);
        CompletableFuture<Outcome<Ending<PackedBoard>>> search =
                CompletableFuture.supplyAsync(() -> solver.searchUntil(step -> step.step() == 1000));
        Await.until("the first pause", pacer::isPaused);
        assertThat(monitor.snapshot().orElseThrow().tree().nodesPerDepth()).containsExactly(1, 3);
        pacer.runOneDepth();
        Await.until("the second pause", pacer::isPaused);
        assertThat(monitor.snapshot().orElseThrow().step()).isEqualTo(4);
        pacer.run();
        assertThat(search.join().result()).containsInstanceOf(Ending.Halted.class);
        assertThat(monitor.snapshot().orElseThrow().step()).isEqualTo(1000);
    }

    @Test
    void iterativeDeepeningWalksTheOldBoardsAgainInEachRound() {
        Solver solver = Boards.recording(inSteps("labirinto"), Algorithm.IDDFS, true);
        solver.solve();
        assertThat(solver.monitor().snapshot().orElseThrow().rounds())
                .hasSize(11)
                .startsWith(
                        new SearchSnapshot.Round(1, 1, 1),
                        new SearchSnapshot.Round(2, 2, 3),
                        new SearchSnapshot.Round(3, 3, 5));
    }

    @Property(seed = "24", tries = 120)
    void theRecordedTreeAgreesWithTheAlgorithmsOwnFrontier(
            @ForAll long seed, @ForAll("textbook") Algorithm algorithm, @ForAll boolean remembers)
            throws InterruptedException {
        Pacer pacer = new Pacer();
        Plan plan = Plan.of(Boards.level(RandomBoard.any(seed)).problem(), algorithm, remembers);
        Solver solver = Boards.recording(plan.problem(), algorithm, remembers);
        SearchMonitor<PackedBoard> monitor = solver.monitor().pacedBy(pacer);
        pacer.runTo(0);
        Thread search = new Thread(solver::solve);
        search.start();
        NodeSummary<PackedBoard> promised = null;
        for (int step = 0; step < 40 && comesToRest(pacer, search); pacer.runTo(++step)) {
            SearchSnapshot<PackedBoard> now = monitor.snapshot().orElseThrow();
            SearchTree<PackedBoard> tree = now.tree();
            List<Integer> waiting = IntStream.range(0, tree.size())
                    .filter(node -> tree.status(node) == SearchTree.NodeStatus.WAITING)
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
            assertThat(now.held()).isEqualTo(plan.remembersVisited() ? tree.size() : Math.max(1, onPaths));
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

    @Provide
    Arbitrary<Algorithm> textbook() {
        return Arbitraries.of(Algorithm.class).filter(Algorithm::isTextbook);
    }
}

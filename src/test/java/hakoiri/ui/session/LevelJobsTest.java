package hakoiri.ui.session;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.search.limits.MemoryClaim;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.solve.Strategy;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.search.PaceCommand;
import hakoiri.ui.search.SearchRequest;
import hakoiri.ui.search.SearchStepper;
import hakoiri.ui.search.WatchedSearch;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.Timer;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

/** Holds a level's scope to its promise: it knows of all work, and ends it all. */
class LevelJobsTest extends WindowModelFixture {
    private OpenLevel level;

    @Override
    void open(Level opened) {
        super.open(opened);
        level = model.level();
    }

    private static Set<Thread> jobThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("background job"))
                .collect(Collectors.toCollection(HashSet::new));
    }

    @Test
    void closingALevelEndsEveryJobAndFreesEveryClaimAtOnce() {
        long free = MemoryClaim.freeBytes();
        Set<Thread> earlier = jobThreads();
        open(Boards.shipped("familia"));
        GuiActionRunner.execute(
                () -> level.search().watched().start(request(Algorithm.BFS), true, PaceCommand.runTo(60_000)));
        await("a large tree", level.search()::isPaused);
        long besideTree = MemoryClaim.freeBytes();
        assertThat(besideTree).isLessThan(free);

        Timer timer = read(() -> level.jobs().automaticTimer(10, () -> {}));
        GuiActionRunner.execute(() -> {
            timer.start();
            level.hints().ask();
            level.map().show();
            level.comparison().run();
        });
        await("the other jobs' claims", () -> MemoryClaim.freeBytes() < besideTree);
        Set<Thread> started = jobThreads();
        started.removeAll(earlier);
        assertThat(started).isNotEmpty();

        GuiActionRunner.execute(model::close);
        // The test still refers to the level and its tree, so no garbage collection could have freed them.
        assertThat(MemoryClaim.freeBytes()).isEqualTo(free);
        assertThat(read(() -> level.search().tree())).isPresent();
        assertThat(read(level.jobs()::isBusy)).isFalse();
        assertThat(read(timer::isRunning)).isFalse();
        Await.until("the threads' end", () -> started.stream().noneMatch(Thread::isAlive));
        assertThat(MemoryClaim.freeBytes()).isEqualTo(free);
    }

    @Test
    void aJobThatNoListNamesMakesTheLevelBusyAndIsStopped() {
        open(Boards.shipped("nivel_1"));
        Plan endless = Plan.of(Boards.level(Boards.ENDLESS).problem(), Algorithm.IDDFS, false);
        BackgroundJob wanted = level.jobs().job();
        BackgroundJob automatic = level.jobs().automaticJob();
        GuiActionRunner.execute(() -> {
            SearchControl first = new SearchControl();
            automatic.start(first, () -> Solver.solve(endless, first), result -> {});
            assertThat(level.canStop()).isFalse();
            SearchControl second = new SearchControl();
            wanted.start(second, () -> Solver.solve(endless, second), result -> {});
            assertThat(level.canStop()).isTrue();

            level.stop();
            assertThat(wanted.isBusy()).isFalse();
            assertThat(automatic.isBusy()).isTrue();
            model.close();
            assertThat(automatic.isBusy()).isFalse();
            wanted.start(new SearchControl(), () -> 1, result -> {});
            assertThat(wanted.isBusy()).as("a job of a closed level").isFalse();
        });
    }

    @Test
    void aSearchThatIsDroppedGivesItsMemoryBack() {
        long free = MemoryClaim.freeBytes();
        open(Boards.shipped("familia"));
        GuiActionRunner.execute(
                () -> level.search().watched().start(request(Algorithm.BFS), true, PaceCommand.runTo(60_000)));
        await("a large tree", level.search()::isPaused);
        GuiActionRunner.execute(level::stop);
        assertThat(MemoryClaim.freeBytes())
                .as("a stopped search keeps its tree")
                .isLessThan(free);
        GuiActionRunner.execute(() -> level.search().choose(Strategy.of(Algorithm.DFS, true), Metric.STEPS));
        assertThat(MemoryClaim.freeBytes()).isEqualTo(free);
    }

    @Test
    void twoWatchedSearchesOfOneLevelStepIndependently() {
        open(Boards.shipped("labirinto"));
        WatchedSearch breadth = read(() -> new WatchedSearch(level.jobs()));
        WatchedSearch depth = read(() -> new WatchedSearch(level.jobs()));
        assertThat(read(breadth::state)).isEqualTo(WatchedSearch.State.EMPTY);
        GuiActionRunner.execute(() -> {
            breadth.start(request(Algorithm.BFS), true, PaceCommand.WAIT_AT_START);
            depth.start(request(Algorithm.DFS), true, PaceCommand.runTo(3));
        });
        expectPausedAt(breadth, 0);
        expectPausedAt(depth, 3);

        GuiActionRunner.execute(() -> breadth.pace(PaceCommand.runTo(9)));
        expectPausedAt(breadth, 9);
        expectPausedAt(depth, 3);

        GuiActionRunner.execute(() -> {
            depth.stepBack();
            assertThat(depth.state()).isEqualTo(WatchedSearch.State.REPLAYING);
        });
        expectPausedAt(depth, 2);
        expectPausedAt(breadth, 9);

        GuiActionRunner.execute(() -> breadth.pace(PaceCommand.RUN));
        await("the end", () -> breadth.state() == WatchedSearch.State.ENDED);
        assertThat(read(() -> breadth.run().orElseThrow().solution())).isPresent();
        expectPausedAt(depth, 2);
        assertThat(read(level.search()::run)).as("the level's own search").isEmpty();

        GuiActionRunner.execute(level::stop);
        assertThat(read(depth::state)).isEqualTo(WatchedSearch.State.ENDED);
    }

    @Test
    void stepsBackThatComeFasterThanTheirReplaysAllCount() {
        open(Boards.shipped("familia"));
        SearchStepper stepper = read(level::stepper);
        for (int round = 0; round < 5; round++) {
            GuiActionRunner.execute(() -> IntStream.range(0, 3).forEach(press -> stepper.stepBoard()));
            expectPausedAt(level.search().watched(), 3);
            for (int press = 0; press < 3; press++) {
                GuiActionRunner.execute(stepper::stepBack);
            }
            expectPausedAt(level.search().watched(), 0);
        }
    }

    private SearchRequest request(Algorithm algorithm) {
        return SearchRequest.from(level.board().game(), Strategy.of(algorithm, true), Metric.STEPS, false);
    }

    private static void expectPausedAt(WatchedSearch search, long step) {
        await("a pause", () -> search.state() == WatchedSearch.State.PAUSED);
        assertThat(read(() -> search.snapshot().orElseThrow().step())).isEqualTo(step);
    }
}

package hakoiri.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.solve.Strategy;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Preferences;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @TempDir
    Path home;

    private Store store;
    private WindowModel model;
    private Comparison comparison;

    private void open(Level level) {
        store = new Store(Folders.of(Map.of("HOME", home.toString())), notice -> {});
        model = GuiActionRunner.execute(() -> new WindowModel(store, new Preferences(store), new Game(level)));
        comparison = model.level().comparison();
    }

    @AfterEach
    void close() {
        GuiActionRunner.execute(model::close);
        store.close();
    }

    private Strategy row(Algorithm algorithm) {
        return comparison.rows().stream()
                .filter(row -> row.algorithm() == algorithm)
                .findFirst()
                .orElseThrow();
    }

    private void tickOnly(Algorithm only) {
        GuiActionRunner.execute(() -> comparison.rows().forEach(row -> comparison.tick(row, row.algorithm() == only)));
    }

    private void runToTheEnd() {
        GuiActionRunner.execute(comparison::run);
        Await.until("the comparison", () -> !GuiActionRunner.execute(comparison::isRunning));
    }

    @Test
    void eachRowIsWhatItsAlgorithmSpendsAlone() {
        Level level = Boards.shipped("licao:1");
        open(level);
        GuiActionRunner.execute(() -> comparison.setTimeLimit(Duration.ofMinutes(5)));
        runToTheEnd();
        assertThat(comparison.rows())
                .extracting(CompareTable::idOf)
                .containsExactly(
                        "bfs",
                        "dfs",
                        "iddfs.noVisited",
                        "greedy.blockers",
                        "astar.blockers",
                        "idastar.blockers.noVisited");
        for (Strategy row : comparison.rows()) {
            SearchControl control = new SearchControl();
            MoveSequence solution = Solver.solve(Plan.of(level.problem(), row).in(Plan.Mode.TEXTBOOK), control)
                    .found()
                    .orElseThrow();
            TrialResult result = comparison.result(row).orElseThrow();
            assertThat(result.length()).hasValue(solution.length());
            assertThat(result.progress().expanded())
                    .isEqualTo(control.progress().expanded());
            assertThat(result.progress().stored()).isEqualTo(control.progress().stored());
            assertThat(result.repeats()).isPositive();
            if (!row.algorithm().hasRounds()) {
                assertThat(result.generated()).isEqualTo(result.progress().stored() - 1 + result.repeats());
            }
            assertThat(result.isGuaranteed()).isEqualTo(row.algorithm().isOptimal());
        }
        assertThat(comparison.provedLength()).isEqualTo(4);
        assertThat(model.level().board().game().history())
                .as("no help is noted")
                .isEqualTo(new Game(level).history());
    }

    @Test
    void aLimitEndsOneAlgorithmAndTheNextStillRuns() {
        open(Boards.level(Boards.ENDLESS));
        GuiActionRunner.execute(() -> {
            comparison.limitNodes(500);
            comparison
                    .rows()
                    .forEach(row ->
                            comparison.tick(row, !row.algorithm().hasRounds() && row.algorithm() != Algorithm.DFS));
        });
        runToTheEnd();
        assertThat(comparison.result(row(Algorithm.DFS))).isEmpty();
        for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.ASTAR)) {
            assertThat(comparison.result(row(algorithm)).flatMap(TrialResult::outcome))
                    .get(InstanceOfAssertFactories.type(SearchResult.Limited.class))
                    .extracting(SearchResult.Limited::limit)
                    .isEqualTo(Limit.BOARDS);
        }
    }

    @Test
    void anotherLevelStopsItAndDropsThoseThatWait() {
        open(Boards.level(Boards.ENDLESS));
        GuiActionRunner.execute(() -> {
            comparison.run();
            assertThat(model.level().canStop()).isTrue();
            model.open(Boards.shipped("nivel_1"));
        });
        assertThat(comparison.isRunning()).isFalse();
        assertThat(comparison.isWaiting(row(Algorithm.ASTAR))).isFalse();
        assertThat(comparison.result(row(Algorithm.BFS)).flatMap(TrialResult::interruption))
                .isPresent();
        assertThat(model.level().comparison().hasResults()).isFalse();
    }

    private List<String> rowsWithResults() {
        return comparison.rows().stream()
                .filter(row -> comparison.result(row).isPresent())
                .map(CompareTable::idOf)
                .toList();
    }

    @Test
    void resultsAddUpUntilTheMetricChanges() {
        open(Boards.shipped("labirinto"));
        tickOnly(Algorithm.BFS);
        runToTheEnd();
        tickOnly(Algorithm.DFS);
        GuiActionRunner.execute(() -> comparison.add(Strategy.of(Algorithm.DFS, false)));
        runToTheEnd();
        assertThat(rowsWithResults()).containsExactly("bfs", "dfs", "dfs.noVisited");
        assertThat(comparison.isOutdated()).isFalse();

        SearchModel search = model.level().search();
        GuiActionRunner.execute(() -> search.choose(Strategy.of(Algorithm.BFS, true), Metric.SLIDES));
        assertThat(comparison.isOutdated()).isTrue();
        tickOnly(Algorithm.IDDFS);
        runToTheEnd();
        assertThat(rowsWithResults()).containsExactly("iddfs.noVisited");
        assertThat(comparison.bestLength()).hasValue(6);
    }

    /** Until something wins, each expansion goes through all of its board's moves, so they can be counted from the trace. */
    @ParameterizedTest
    @CsvSource({"IDDFS, true", "IDDFS, false", "IDASTAR, true", "BFS, true"})
    void eachExpansionGeneratesItsChildrenEvenFromAKeptTree(Algorithm algorithm, boolean remembers) {
        Level level = Boards.shipped("labirintos:3");
        open(level);
        Solver solver = new Solver(
                        Plan.of(level.problem(), algorithm, remembers).in(Plan.Mode.TEXTBOOK), new SearchControl())
                .recording(10_000);
        AtomicLong moves = new AtomicLong();
        solver.monitor()
                .tracedBy(
                        step -> solver.space().successors(step.node().state()).forEach(any -> moves.incrementAndGet()));
        solver.searchUntil(step -> step.step() == 60);
        assertThat(solver.monitor().snapshot().orElseThrow().generated()).isEqualTo(moves.get());
    }

    @Test
    void manhattanDistanceBeatsMisplacedTilesOnTheTextbooksBoard() {
        open(Boards.level("7 2 4\n5 0 6\n8 3 1\ngoal:\n0 1 2\n3 4 5\n6 7 8\n"));
        tickOnly(Algorithm.ASTAR);
        GuiActionRunner.execute(
                () -> comparison.add(Strategy.of(Algorithm.ASTAR, true).withHeuristic(HeuristicName.MISPLACED)));
        GuiActionRunner.execute(() -> comparison.setTimeLimit(Duration.ofMinutes(5)));
        runToTheEnd();
        TrialResult misplaced = comparison
                .result(Strategy.of(Algorithm.ASTAR, true).withHeuristic(HeuristicName.MISPLACED))
                .orElseThrow();
        TrialResult manhattan = comparison
                .result(Strategy.of(Algorithm.ASTAR, true).withHeuristic(HeuristicName.MANHATTAN))
                .orElseThrow();
        assertThat(misplaced.length()).hasValue(26);
        assertThat(manhattan.length()).hasValue(26);
        assertThat(10 * manhattan.generated()).isLessThan(misplaced.generated());
        assertThat(manhattan.branchingFactor().orElseThrow())
                .isLessThan(misplaced.branchingFactor().orElseThrow());
    }
}

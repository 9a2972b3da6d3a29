package hakoiri.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchSettings;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Preferences;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    private void runToTheEnd() {
        GuiActionRunner.execute(comparison::run);
        Await.until("the comparison", () -> !GuiActionRunner.execute(comparison::isRunning));
    }

    @Test
    void eachRowIsWhatItsAlgorithmSpendsAlone() {
        Level level = Boards.shipped("nivel_4");
        open(level);
        GuiActionRunner.execute(() -> comparison.setTimeLimit(Duration.ofMinutes(5)));
        runToTheEnd();
        for (Algorithm algorithm : Comparison.ALGORITHMS) {
            SearchControl control = new SearchControl();
            MoveSequence solution = Solver.solve(
                            Plan.of(level.problem(), algorithm, true).in(Plan.Mode.TEXTBOOK), control)
                    .found()
                    .orElseThrow();
            TrialResult result = comparison.result(algorithm).orElseThrow();
            assertThat(result.length()).hasValue(solution.length());
            assertThat(result.progress().expanded())
                    .isEqualTo(control.progress().expanded());
            assertThat(result.progress().stored()).isEqualTo(control.progress().stored());
            assertThat(result.repeats()).isPositive();
        }
        assertThat(comparison.provedLength()).isEqualTo(8);
        assertThat(model.level().board().game().history())
                .as("no help is noted")
                .isEqualTo(new Game(level).history());
    }

    @Test
    void aLimitEndsOneAlgorithmAndTheNextStillRuns() {
        open(Boards.level(Boards.ENDLESS));
        GuiActionRunner.execute(() -> {
            comparison.limitNodes(500);
            comparison.choose(Algorithm.DFS, false);
        });
        runToTheEnd();
        assertThat(comparison.result(Algorithm.DFS)).isEmpty();
        for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.IDASTAR)) {
            assertThat(comparison.result(algorithm).flatMap(TrialResult::outcome))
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
        assertThat(comparison.isWaiting(Algorithm.ASTAR)).isFalse();
        assertThat(comparison.result(Algorithm.BFS).flatMap(TrialResult::interruption))
                .isPresent();
        assertThat(model.level().comparison().conditions()).isEmpty();
    }

    @Test
    void itUsesTheSettingsAndKnowsWhenTheyHaveChanged() {
        open(Boards.shipped("labirinto"));
        SearchModel search = model.level().search();
        GuiActionRunner.execute(() -> search.choose(new SearchSettings(Algorithm.BFS, Metric.SLIDES, false)));
        runToTheEnd();
        assertThat(comparison.bestLength()).hasValue(6);
        assertThat(comparison.isOutdated()).isFalse();
        GuiActionRunner.execute(() -> search.choose(new SearchSettings(Algorithm.BFS, Metric.SLIDES, true)));
        assertThat(comparison.isOutdated()).isTrue();
    }
}

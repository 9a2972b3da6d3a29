package hakoiri.ui.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.cli.Cli;
import hakoiri.cli.Terminal;
import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.MemoryClaim;
import hakoiri.search.limits.Progress;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Strategy;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.testing.MemoryBudget;
import hakoiri.testing.Slow;
import hakoiri.testing.UncaughtExceptions;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.board.DistanceService;
import hakoiri.ui.board.Hints;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchStepper;
import hakoiri.ui.settings.Pane;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.assertj.swing.edt.GuiActionRunnable;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Drives the window's model without a window. */
class ModelTest extends WindowModelFixture {

    private DistanceService tooBigToMap(BoardModel board) {
        return new DistanceService(
                board.game().level().problem(), 100, model.level().jobs());
    }

    @Test
    void aLevelTooBigToMapIsSearchedFromTheCurrentBoard() {
        open(Boards.shipped("hakoiri_musume"));
        BoardModel board = model.level().board();
        List<String> said = new CopyOnWriteArrayList<>();
        board.said.listen(phrase -> said.add(phrase.key()));
        Hints hints = new Hints(board, tooBigToMap(board), model.level().jobs(), Optional::empty);
        GuiActionRunner.execute(hints::ask);
        await("a hint", () -> board.hint().isPresent());
        GuiActionRunner.execute(hints::ask);
        assertThat(read(() -> hints.left(board.position()))).hasValue(80);
        assertThat(said).containsSubsequence("hint.searching", "hint.searched");
    }

    @Test
    @Slow
    void aHintFromTheQuickSearchSaysSoAndClaimsNoDistance() {
        open(Boards.level(Boards.ENDLESS.replace("####S#####", "#######SS#")));
        BoardModel board = model.level().board();
        List<String> said = new CopyOnWriteArrayList<>();
        board.said.listen(phrase -> said.add(phrase.key()));
        DistanceService distances = tooBigToMap(board);
        distances.waitForShortest(Duration.ZERO);
        Hints hints = new Hints(board, distances, model.level().jobs(), Optional::empty);
        GuiActionRunner.execute(hints::ask);
        await("a hint", () -> board.hint().isPresent());
        assertThat(read(() -> hints.left(board.position()))).isEmpty();
        assertThat(said).contains("hint.quick");
    }

    @Test
    void aHintOnALevelTooBigToMapFollowsTheQuickSolutionOnShow() {
        open(Boards.shipped("hakoiri_musume"));
        BoardModel board = model.level().board();
        List<String> said = new CopyOnWriteArrayList<>();
        board.said.listen(phrase -> said.add(phrase.key()));
        MoveSequence shown = Boards.solve(Boards.shipped("hakoiri_musume").problem(), Algorithm.GREEDY)
                .found()
                .orElseThrow();
        Hints hints = new Hints(
                board,
                tooBigToMap(board),
                model.level().jobs(),
                () -> Optional.of(new SearchResult.Solved(shown, false)));
        GuiActionRunner.execute(hints::ask);
        await("a hint", () -> board.hint().isPresent());
        assertThat(read(board::hint)).contains(shown.move(0));
        // A search of its own would have found a shortest solution, and said so.
        assertThat(said).contains("hint.quick");
    }

    @Test
    @Slow
    void aPassingShortageOfMemoryDoesNotMarkALevelTooBig() {
        open(Boards.shipped("familia"));
        DistanceService distances = new DistanceService(
                Boards.shipped("familia").problem(),
                Integer.MAX_VALUE,
                model.level().jobs());
        MemoryClaim others = MemoryBudget.claimAll();
        try {
            GuiActionRunner.execute(distances::needMap);
            await("the shortage", distances::isTooBigToMap);
        } finally {
            others.close();
        }
        GuiActionRunner.execute(distances::needMap);
        await("the distances", () -> distances.map().isPresent());
        assertThat(read(distances::isTooBigToMap)).isFalse();
    }

    @Test
    void aTreeOfEveryBoardThatRunsOutOfRoomSaysSo() {
        open(Boards.shipped("hakoiri_musume"));
        SearchModel search = model.level().search();
        for (int nodes : new int[] {25_000, 30_000}) {
            GuiActionRunner.execute(() -> {
                search.watched().limitNodes(nodes);
                search.explore();
            });
            await("the tree", () -> !search.isRunning());
            assertThat(read(() -> Boards.ENGLISH.get(
                            search.run().orElseThrow().verdict().orElseThrow())))
                    .isEqualTo("Shortest solution: 116 steps"
                            + (nodes < 25_955
                                    ? ". The cap on boards was reached before the tree had every board."
                                    : ""));
        }
    }

    @Test
    void stoppingTheQuickSearchKeepsItsBestSolution() {
        open(Boards.shipped("familia"));
        SearchModel search = model.level().search();
        GuiActionRunner.execute(() -> search.solve(Algorithm.QUICK));
        await("a solution", () -> search.run().orElseThrow().bestLength().isPresent());
        GuiActionRunner.execute(model.level()::stop);
        assertThat(read(search::isRunning)).isFalse();
        MoveSequence kept = read(() -> search.solution().orElseThrow());
        assertThat(model.level().board().puzzle().isWon(kept.after(kept.length())))
                .isTrue();
    }

    @Test
    void aSearchThatOutgrowsItsTreeEndsOrIsHandedOverButNeverHangs() {
        open(Boards.shipped("hakoiri_musume"));
        SearchModel search = model.level().search();
        GuiActionRunner.execute(() -> {
            search.watched().limitNodes(500);
            search.solve(Algorithm.IDDFS);
        });
        await("the limit", () -> !search.isRunning());
        assertThat(read(() -> search.run().orElseThrow().outcome())).containsInstanceOf(SearchResult.Limited.class);
        GuiActionRunner.execute(() -> search.solve(Algorithm.BFS));
        await("the solution", () -> !search.isRunning());
        assertThat(read(() -> search.solution().orElseThrow().length())).isEqualTo(81);
        assertThat(read(() -> search.tree().orElseThrow().nodes().size())).isBetween(500, 520);
    }

    @ParameterizedTest
    @CsvSource({
        "BFS, true",
        "DFS, true",
        "IDDFS, true",
        "IDDFS, false",
        "GREEDY, true",
        "ASTAR, true",
        "IDASTAR, true",
        "IDASTAR, false"
    })
    void aStepBackAndForwardGivesTheSameState(Algorithm algorithm, boolean remembers) {
        open(Boards.shipped("nivel_4"));
        SearchModel search = model.level().search();
        SearchStepper stepper = model.level().stepper();
        GuiActionRunner.execute(() -> search.choose(Strategy.of(algorithm, remembers), Metric.STEPS));
        List<Object> states = new ArrayList<>(List.of(after(stepper::startOver)));
        for (int step = 1; step <= 8; step++) {
            states.add(after(stepper::stepBoard));
        }
        assertThat(states).doesNotHaveDuplicates();
        for (int step = 7; step >= 0; step--) {
            assertThat(after(stepper::stepBack)).isEqualTo(states.get(step));
        }
        assertThat(read(stepper::canStepBack)).isFalse();
        assertThat(after(stepper::stepBoard)).isEqualTo(states.get(1));
    }

    @ParameterizedTest
    @EnumSource(names = {"BFS", "ASTAR"})
    void aStepBackFromTheEndAndForwardEndsAgain(Algorithm algorithm) {
        open(Boards.shipped("nivel_2"));
        SearchStepper stepper = model.level().stepper();
        Object end = after(() -> model.level().search().solve(algorithm));
        assertThat(after(stepper::stepBack)).isNotEqualTo(end);
        assertThat(read(model.level().search()::solution)).isEmpty();
        assertThat(after(stepper::stepBoard)).isEqualTo(end);
        assertThat(after(stepper::stepBoard)).isEqualTo(end);
    }

    @Test
    void theWindowAndTheTraceAgree() {
        open(Boards.shipped("nivel_3"));
        after(() -> model.level().search().solve(Algorithm.ASTAR));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Cli.run(
                List.of("solve nivel_3 --algorithm astar --trace --json".split(" ")),
                new Terminal(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), false));
        Progress shown = read(() -> model.level().search().run().orElseThrow().progress());
        int steps = read(
                () -> model.level().search().solution().orElseThrow().counts().steps());
        assertThat(out.toString(UTF_8))
                .contains("\"steps\":" + steps + ",\"boards\":" + shown.stored() + ",\"expanded\":" + shown.expanded()
                        + ",");
    }

    /** All that is shown of the search, once it has obeyed a command. */
    private Object after(GuiActionRunnable command) {
        SearchModel search = model.level().search();
        GuiActionRunner.execute(command);
        await("the search to rest", () -> search.isPaused() || !search.isRunning());
        return read(() -> {
            SearchSnapshot<PackedBoard> shown = search.snapshot().orElseThrow();
            SearchTree<PackedBoard> tree = shown.tree();
            List<?> nodes = IntStream.range(0, tree.size())
                    .mapToObj(node -> List.of(tree.state(node), tree.parent(node), tree.status(node)))
                    .toList();
            return List.of(
                    shown.last(), shown.frontier(), shown.held(), shown.repeats(), shown.rounds(), shown.goal(), nodes);
        });
    }

    @Test
    void aJobThatThrowsIsReportedAndEnds() {
        Level level = Boards.shipped("nivel_1");
        open(level);
        BoardModel board = new BoardModel(new Game(level));
        // Without a metric, the search throws on its own thread when it counts its moves.
        SearchModel search =
                new SearchModel(board, Strategy.usual(level.puzzle()), new JobScope(board::say), pane -> {});
        GuiActionRunner.execute(() -> {
            search.choose(Strategy.of(Algorithm.QUICK, true), null);
            search.solve(Algorithm.QUICK);
        });
        assertThat(UncaughtExceptions.expect()).isInstanceOf(NullPointerException.class);
        await("the end", () -> !search.isRunning());
        assertThat(Boards.ENGLISH.get(read(board::message))).contains("Something went wrong", "NullPointerException");
    }

    @Test
    void quittingWaitsForAFileThatIsBeingWritten() {
        open(Boards.shipped("nivel_1"));
        Semaphore mayFinish = new Semaphore(0);
        AtomicBoolean hasQuit = new AtomicBoolean();
        Path file = home.resolve("tree.txt");
        GuiActionRunner.execute(() -> {
            model.exports()
                    .write(
                            file,
                            out -> {
                                out.write("first ".getBytes(UTF_8));
                                mayFinish.acquireUninterruptibly();
                                out.write("last".getBytes(UTF_8));
                            },
                            trouble -> {});
            model.close();
            model.exports().whenDone(() -> hasQuit.set(true));
        });
        assertThat(hasQuit).isFalse();
        mayFinish.release();
        Await.until("quitting", hasQuit::get);
        assertThat(file).hasContent("first last");
    }

    @Test
    void stopEndsTheReviewsSearchUntilItIsShownAgain() {
        open(Boards.level("5 1 2 3/9 6 7 4/13 10 11 8/14 15 12 0"));
        OpenLevel level = model.level();
        GuiActionRunner.execute(() -> model.show(Pane.REVIEW));
        await("the level to be too big to map", () -> level.hints().isTooBig() && !level.canStop());
        GuiActionRunner.execute(() -> {
            level.board().move(level.board().possibleSteps(Direction.DOWN));
            assertThat(level.canStop()).isTrue();
            level.stop();
            assertThat(level.canStop()).isFalse();
            assertThat(level.review().summary().key()).isEqualTo("verdict.cancelled");
            model.show(Pane.TREE);
            model.show(Pane.REVIEW);
        });
        await("the review", () -> level.review().review().isJudged());

        // With no search to stop, Esc only ends the preview.
        GuiActionRunner.execute(() -> {
            level.review().goTo(0);
            level.stop();
        });
        await("the review again", () -> level.review().review().isJudged());
    }
}

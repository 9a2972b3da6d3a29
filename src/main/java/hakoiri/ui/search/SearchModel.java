package hakoiri.ui.search;

import hakoiri.audit.Report;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Strategy;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.settings.Pane;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * The user's search of one level. It holds the strategy that they have chosen, starts a {@link WatchedSearch} from the player's
 * board, and shows on that board what the search does.
 */
public final class SearchModel implements ShownSearch, SearchGroup {
    /** The chosen strategy, the search or the selection in its tree has changed. */
    public final Signal<SearchModel> changed = new Signal<>();

    /** The user has looked a node up, and wants to see it. */
    public final Signal<Integer> found = new Signal<>();

    private final BoardModel board;
    private final Consumer<Pane> showPane;
    private final WatchedSearch watched;
    private Strategy strategy;
    private Metric metric;

    /** Until the user picks a metric, a tree counts steps, as the textbooks do, and a solution counts as the level does. */
    private boolean isMetricChosen;

    /** When a search starts, it asks for the pane that suits it. */
    public SearchModel(BoardModel board, Strategy strategy, JobScope jobs, Consumer<Pane> showPane) {
        this.board = board;
        this.strategy = strategy;
        this.showPane = showPane;
        metric = board.game().level().metric();
        watched = new WatchedSearch(jobs);
        watched.changed.listen(this::follow);
    }

    @Override
    public WatchedSearch watched() {
        return watched;
    }

    @Override
    public List<WatchedSearch> members() {
        return List.of(watched);
    }

    public Strategy strategy() {
        return strategy;
    }

    public Metric metric() {
        return metric;
    }

    public boolean isMetricChosen() {
        return isMetricChosen;
    }

    /** The metric that the user has picked, or else the level's. */
    public Metric chosenMetric() {
        return isMetricChosen ? metric : board.game().level().metric();
    }

    /** With no search on show, takes the metric in which a search would start from this pane. */
    public void suitMetricTo(Pane pane) {
        if (run().isEmpty()) {
            metric = pane.isWorkspace() && !isMetricChosen ? Metric.STEPS : chosenMetric();
        }
    }

    @Override
    public Plan plan() {
        return run().map(SearchRun::plan)
                .orElseGet(() -> Plan.of(problemFromBoard(), strategy).in(Plan.Mode.STEPPED));
    }

    /** What a search that started now would have to solve. */
    public Problem problemFromBoard() {
        return new Problem(board.puzzle(), SearchRequest.rootFor(board.game()), metric);
    }

    /** Whether the chosen search remembers visited boards on this level. */
    public boolean remembersVisited() {
        return strategy.on(board.puzzle()).remembersVisited();
    }

    /** Starts nothing. The search on show would no longer match the choice, so it is dropped. */
    public void choose(Strategy next, Metric nextMetric) {
        if (!next.equals(strategy) || nextMetric != metric) {
            isMetricChosen |= nextMetric != metric;
            strategy = next;
            metric = nextMetric;
            watched.clear();
            board.endPreview();
            board.say(plan().phrase());
            changed.send(this);
        }
    }

    /** Whether a search has begun and not ended. It may be paused. */
    public boolean isRunning() {
        return watched.isUnderWay();
    }

    public boolean isPaused() {
        return watched.state() == WatchedSearch.State.PAUSED;
    }

    /** The report on the student's log that is on show, once that has been played to its end or its fault. */
    public Optional<Report> report() {
        return run().flatMap(SearchRun::report);
    }

    /** Puts a student's search on show, played to its end or its fault. */
    public void open(OpenedLog log) {
        start(SearchRequest.of(log), true, PaceCommand.RUN);
        showPane.accept(Pane.TREE);
    }

    @Override
    public boolean hasRunItsCourse() {
        return watched.isStepped()
                && run().filter(run -> run.hasRunItsCourse(SearchRequest.rootFor(board.game())))
                        .isPresent();
    }

    /** Searches from the player's board, as fast as it can. */
    public void solve(Algorithm algorithm) {
        start(
                SearchRequest.from(board.game(), strategy.withAlgorithm(algorithm), chosenMetric(), false),
                false,
                PaceCommand.RUN);
        showPane.accept(Pane.SOLUTION);
    }

    /** Takes over the choices of the search of another level, and runs until it is as far on as that one. */
    public void match(SearchModel other) {
        strategy = other.strategy;
        metric = other.metric;
        isMetricChosen = other.isMetricChosen;
        if (other.run().isPresent()) {
            start(
                    SearchRequest.from(board.game(), watchable(), metric, false),
                    true,
                    PaceCommand.runTo(other.watched.progressToMatch()));
        }
    }

    private Strategy watchable() {
        return strategy.algorithm().isTextbook() ? strategy : strategy.withAlgorithm(Algorithm.BFS);
    }

    /** Grows the tree of every board that can be reached. */
    public void explore() {
        suitMetricTo(Pane.TREE);
        start(
                SearchRequest.from(
                        board.game(), strategy.withAlgorithm(Algorithm.BFS).withVisited(true), metric, true),
                false,
                PaceCommand.RUN);
        showPane.accept(Pane.TREE);
    }

    /** Stops the search because its answer is no longer wanted. */
    public void cancel() {
        watched.cancel();
    }

    /** Selects a board of the tree, and shows it in the game's place. */
    @Override
    public void select(TreeSelection chosen) {
        watched.select(chosen);
        preview(chosen.itemIn(tree().orElseThrow()));
    }

    public boolean hasBoardInHand() {
        return watched.inHand().isPresent();
    }

    /** Takes the game to the board in hand. A board that was met again is reached by the way that first led to it. */
    public void playFromHere() {
        inHand().ifPresent(item -> {
            MoveSequence way = tree().orElseThrow().movesTo(item.number());
            if (way.after(way.length()).equals(board.position())) {
                board.endPreview();
            } else {
                board.playWithSolver(run().orElseThrow().request().jump(way.steps()));
            }
            board.focusWanted.send(board);
        });
    }

    /** Starts a search from the player's board, to be stepped through, or a student's search again. */
    @Override
    public void startOver(PaceCommand command) {
        Optional<SearchRequest> ofLog =
                run().map(SearchRun::request).filter(request -> request.log().isPresent());
        if (ofLog.isPresent()) {
            start(ofLog.get(), true, command);
            return;
        }
        suitMetricTo(Pane.TREE);
        start(SearchRequest.from(board.game(), watchable(), metric, false), true, command);
        showPane.accept(Pane.TREE);
    }

    private void start(SearchRequest request, boolean toBeStepped, PaceCommand command) {
        strategy = request.strategy();
        metric = request.problem().metric();
        watched.start(request, toBeStepped, command);
        board.endPreview();
    }

    private void follow(WatchedSearch.State state) {
        if (state == WatchedSearch.State.PAUSED) {
            showStep(run().orElseThrow());
        } else if (state == WatchedSearch.State.ENDED) {
            showEnd(run().orElseThrow());
        }
        changed.send(this);
    }

    private void showStep(SearchRun paused) {
        board.setMessage(snapshot()
                .flatMap(SearchSnapshot::last)
                .map(step -> StepText.of(paused.algorithm(), step))
                .orElse(Phrase.of("step.ready")));
        preview(inHand().orElse(tree().orElseThrow().root()));
    }

    private void showEnd(SearchRun ended) {
        SearchResult outcome = ended.outcome().orElseThrow();
        board.setMessage(
                watched.isStepped()
                        ? ended.lastStepAndVerdict()
                        : ended.verdict().orElseThrow());
        if (outcome instanceof SearchResult.Solved solved && solved.optimal()) {
            board.learn(
                    ended.request().problem(), OptionalInt.of(solved.solution().length()));
        } else if (outcome instanceof SearchResult.Unsolvable) {
            board.learn(ended.request().problem(), OptionalInt.empty());
        }
        if (watched.isStepped() && goal() != SearchTree.NONE) {
            select(TreeSelection.of(goal()));
        }
        ended.report()
                .flatMap(report -> report.replay().marked())
                .flatMap(marked -> tree().map(shown -> shown.find(marked)))
                .filter(node -> node != SearchTree.NONE)
                .ifPresent(node -> {
                    select(TreeSelection.of(node));
                    found.send(node);
                });
    }

    private void preview(BoardTree.Item item) {
        String id = board.puzzle().ids().idOf(item.position());
        board.showPreview(new BoardModel.Preview(
                item.position(), Phrase.of("tree.caption", StepText.label(item.number()), item.depth(), id)));
    }
}

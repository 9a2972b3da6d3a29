package hakoiri.ui.search;

import static java.util.Objects.requireNonNull;

import hakoiri.audit.Report;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.watch.Pacer;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.settings.Pane;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the user's searches of one level, one at a time, and holds the moment of the latest that the window shows. */
public final class SearchModel {
    private static final int TICK_MILLIS = 20;

    /** The user has looked a node up, and wants to see it. */
    public final Signal<Integer> found = new Signal<>();

    private final BoardModel board;
    private final Consumer<Pane> showPane;
    private final BackgroundJob job = new BackgroundJob(TICK_MILLIS, this::tick);
    private SearchSettings settings;
    /** Until the user picks a metric, a tree counts steps, as the textbooks do, and a solution counts as the level does. */
    private boolean isMetricChosen;

    private int capacity = Integer.MAX_VALUE;
    private @Nullable SearchRun run;
    private @Nullable SearchSnapshot<PackedBoard> snapshot;
    private @Nullable BoardTree tree;
    private int goal = SearchTree.NONE;
    private Optional<TreeSelection> selection = Optional.empty();
    private boolean isPaused;

    /** Whether the user has stepped through the search, and so wants each board that it stops at on show. */
    private boolean isWatched;

    /** While a search is taken again to an earlier step, the window goes on showing the old one. */
    private boolean isReplaying;

    /** When a search starts, it asks for the pane that suits it. */
    public SearchModel(BoardModel board, SearchSettings settings, Consumer<Pane> showPane) {
        this.board = board;
        this.settings = settings;
        this.showPane = showPane;
    }

    /** Later searches hold at most so many nodes, even if there is room for more. */
    public void limitNodes(int nodes) {
        capacity = nodes;
    }

    public SearchSettings settings() {
        return settings;
    }

    public boolean isMetricChosen() {
        return isMetricChosen;
    }

    /** The metric that the user has picked, or else the level's. */
    public Metric chosenMetric() {
        return isMetricChosen ? settings.metric() : board.game().level().metric();
    }

    /** With no search on show, takes the metric in which a search would start from this pane. */
    public void suitMetricTo(Pane pane) {
        if (run == null) {
            settings = settings.withMetric(pane.isWorkspace() && !isMetricChosen ? Metric.STEPS : chosenMetric());
        }
    }

    /** The plan of the search on show, or else of the one that a step would start. */
    public Plan plan() {
        return run().map(SearchRun::plan)
                .orElseGet(() -> settings.planFor(
                        new Problem(board.puzzle(), SearchRequest.rootFor(board.game()), settings.metric()),
                        Plan.Mode.STEPPED));
    }

    /** Whether the chosen search remembers visited boards on this level. */
    public boolean remembersVisited() {
        return settings.remembersVisitedOn(board.puzzle());
    }

    /** Starts nothing. The search on show would no longer match the settings, so it is dropped. */
    public void choose(SearchSettings next) {
        if (!next.equals(settings)) {
            isMetricChosen |= next.metric() != settings.metric();
            settings = next;
            forget();
            board.endPreview();
            board.say(plan().phrase());
        }
    }

    public Optional<SearchRun> run() {
        return Optional.ofNullable(run);
    }

    /** The search as the window shows it. */
    public Optional<SearchSnapshot<PackedBoard>> snapshot() {
        return Optional.ofNullable(snapshot);
    }

    /** The tree of {@link #snapshot}. */
    public Optional<BoardTree> tree() {
        return Optional.ofNullable(tree);
    }

    public Optional<MoveSequence> solution() {
        return run().flatMap(SearchRun::solution);
    }

    /** The node of the tree at which the solution ends, or {@link SearchTree#NONE}. */
    public int goal() {
        return goal;
    }

    /** Whether a search has begun and not ended. It may be paused. */
    public boolean isRunning() {
        return job.isBusy();
    }

    public boolean isPaused() {
        return isPaused;
    }

    /** Whether a search is running that can be paused and stepped. */
    public boolean canBePaced() {
        return run != null && run.canBePaced();
    }

    /** The report on the student's log that is on show, once that has been played to its end or its fault. */
    public Optional<Report> report() {
        return run().flatMap(SearchRun::report);
    }

    /** Puts a student's search on show, played to its end or its fault. */
    public void open(OpenedLog log) {
        start(SearchRequest.of(log), true, Pacer::run);
        showPane.accept(Pane.TREE);
    }

    /** Whether a search that the user was stepping through has come to its end by itself. */
    boolean hasRunItsCourse() {
        return isWatched && run != null && run.hasRunItsCourse(SearchRequest.rootFor(board.game()));
    }

    /** Searches from the player's board, as fast as it can. */
    public void solve(Algorithm algorithm) {
        start(
                SearchRequest.from(
                        board.game(), settings.withAlgorithm(algorithm).withMetric(chosenMetric()), false),
                false,
                Pacer::run);
        showPane.accept(Pane.SOLUTION);
    }

    /** Grows the tree of every board that can be reached. */
    public void explore() {
        suitMetricTo(Pane.TREE);
        start(
                SearchRequest.from(
                        board.game(), settings.withAlgorithm(Algorithm.BFS).withVisited(true), true),
                false,
                Pacer::run);
        showPane.accept(Pane.TREE);
    }

    /** Stops the search, and keeps any solution that it has found. */
    public void stop() {
        if (run != null && isRunning()) {
            job.cancel();
            run.stop();
            conclude(run);
        }
    }

    /** Stops the search because its answer is no longer wanted. */
    public void cancel() {
        if (run != null && isRunning()) {
            job.cancel();
            run.end(new SearchResult.Cancelled());
            conclude(run);
        }
    }

    public Optional<TreeSelection> selection() {
        return selection;
    }

    /** Selects a board of the tree, and shows it in the game's place. */
    public void select(TreeSelection chosen) {
        selection = Optional.of(chosen);
        preview(chosen.itemIn(requireNonNull(tree)));
    }

    /** The selected board, or else the one that the search expanded last. */
    public Optional<BoardTree.Item> inHand() {
        return chosenOrExpanding().map(chosen -> chosen.itemIn(requireNonNull(tree)));
    }

    public boolean hasBoardInHand() {
        return chosenOrExpanding().isPresent();
    }

    private Optional<TreeSelection> chosenOrExpanding() {
        boolean isAtRest = isPaused || (isWatched && !isRunning());
        return selection.or(() -> snapshot()
                .map(SearchSnapshot::expanding)
                .filter(node -> isAtRest && node != SearchTree.NONE)
                .map(TreeSelection::of));
    }

    /** Takes the game to the board in hand. A board that was met again is reached by the way that first led to it. */
    public void playFromHere() {
        inHand().ifPresent(item -> {
            MoveSequence way = requireNonNull(tree).movesTo(item.number());
            if (way.after(way.length()).equals(board.position())) {
                board.endPreview();
            } else {
                board.playWithSolver(requireNonNull(run).request().jump(way.steps()));
            }
            board.focusWanted.send(board);
        });
    }

    /** Gives a command to the search, or to a new one if there is none that could obey it. */
    void pace(Consumer<Pacer> command) {
        if (run != null && canBePaced()) {
            command.accept(run.pacer());
            selection = Optional.empty();
            letGo();
        } else {
            startOver(command);
        }
        isWatched = true;
    }

    /** Starts a search from the player's board, to be watched, or a student's search again. */
    void startOver(Consumer<Pacer> command) {
        if (run != null && run.request().audit().isPresent()) {
            start(run.request(), true, command);
            return;
        }
        suitMetricTo(Pane.TREE);
        boolean canBeWatched = settings.algorithm().isTextbook();
        start(
                SearchRequest.from(
                        board.game(), canBeWatched ? settings : settings.withAlgorithm(Algorithm.BFS), false),
                true,
                command);
        showPane.accept(Pane.TREE);
    }

    /** A search cannot run backward, but it always takes the same steps. So it starts again, and stops sooner. */
    void replayTo(long step) {
        isWatched = true;
        launch(requireNonNull(run).request(), pacer -> pacer.runTo(step));
        isReplaying = true;
        selection = Optional.empty();
        letGo();
    }

    private void start(SearchRequest request, boolean toBeWatched, Consumer<Pacer> command) {
        forget();
        isWatched = toBeWatched;
        launch(request, command);
        board.endPreview();
        letGo();
    }

    private void launch(SearchRequest request, Consumer<Pacer> command) {
        SearchRun next = new SearchRun(request, capacity, isWatched);
        run = next;
        settings = request.settings();
        command.accept(next.pacer());
        job.start(
                next.control(),
                next::search,
                outcome -> {
                    next.end(outcome);
                    conclude(next);
                },
                fault -> {
                    next.fail(BackgroundJob.describe(fault));
                    conclude(next);
                });
    }

    private void letGo() {
        isPaused = false;
        job.setPolling(true);
        board.announceChange();
    }

    private void forget() {
        job.cancel();
        isPaused = false;
        isWatched = false;
        isReplaying = false;
        run = null;
        snapshot = null;
        tree = null;
        goal = SearchTree.NONE;
        selection = Optional.empty();
    }

    private void tick() {
        SearchRun current = requireNonNull(run);
        // Asked first, because a snapshot is exact only if the search had come to rest before it was read.
        isPaused = current.pacer().isPaused();
        if (isPaused || !isReplaying) {
            catchUp(current);
        }
        if (!isPaused) {
            board.announceChange();
            return;
        }
        job.setPolling(false);
        Phrase sentence = requireNonNull(snapshot)
                .last()
                .map(step -> StepText.of(current.algorithm(), step))
                .orElse(Phrase.of("step.ready"));
        board.setMessage(sentence);
        preview(inHand().orElse(requireNonNull(tree).root()));
    }

    private void catchUp(SearchRun current) {
        current.snapshot().filter(latest -> !latest.equals(snapshot)).ifPresent(latest -> {
            if (tree == null || !latest.tree().sharesNumbersWith(tree.nodes())) {
                selection = Optional.empty();
            }
            snapshot = latest;
            tree = tree == null ? new BoardTree(current.space(), latest.tree()) : tree.at(latest.tree());
            goal = SearchTree.NONE;
            isReplaying = false;
        });
    }

    private void conclude(SearchRun ended) {
        isPaused = false;
        catchUp(ended);
        SearchResult outcome = ended.outcome().orElseThrow();
        board.setMessage(
                isWatched ? ended.lastStepAndVerdict() : ended.verdict().orElseThrow());
        if (outcome instanceof SearchResult.Solved solved) {
            takeSolution(ended, solved);
        } else if (outcome instanceof SearchResult.Unsolvable) {
            board.learn(ended.request().problem(), OptionalInt.empty());
        }
        ended.report()
                .flatMap(report -> report.replay().marked())
                .flatMap(marked -> tree().map(shown -> shown.find(marked)))
                .filter(node -> node != SearchTree.NONE)
                .ifPresent(node -> {
                    select(TreeSelection.of(node));
                    found.send(node);
                });
        board.announceChange();
    }

    private void takeSolution(SearchRun ended, SearchResult.Solved solved) {
        MoveSequence solution = solved.solution();
        if (snapshot != null && tree != null && !ended.wasHandedOver()) {
            goal = ended.request().isExhaustive() ? tree.find(solution.after(solution.length())) : snapshot.goalNode();
        }
        if (solved.optimal()) {
            board.learn(ended.request().problem(), OptionalInt.of(solution.length()));
        }
        if (isWatched && goal != SearchTree.NONE) {
            select(TreeSelection.of(goal));
        }
    }

    private void preview(BoardTree.Item item) {
        String id = board.puzzle().ids().idOf(item.position());
        board.showPreview(new BoardModel.Preview(
                item.position(), Phrase.of("tree.caption", StepText.label(item.number()), item.depth(), id)));
    }
}

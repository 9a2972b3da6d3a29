package hakoiri.ui.model;

import static java.util.Objects.requireNonNull;

import hakoiri.play.Aid;
import hakoiri.play.BoardTree;
import hakoiri.play.StepText;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Board;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.Outcome;
import hakoiri.search.Pacer;
import hakoiri.search.Progress;
import hakoiri.search.SearchSnapshot;
import hakoiri.ui.kit.BackgroundJob;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Runs the user's searches of one level, one at a time, and holds the moment of the latest that the window shows. */
public final class SearchModel {
    private static final int TICK_MILLIS = 25;

    private final BoardModel board;
    private final Runnable onStarted;
    private final BackgroundJob job = new BackgroundJob();
    private final Timer ticker = new Timer(TICK_MILLIS, event -> tick());
    private final Map<Algorithm, Progress> efforts = new EnumMap<>(Algorithm.class);
    private SearchSettings settings;
    private int capacity = Integer.MAX_VALUE;
    private @Nullable SearchRun run;
    private @Nullable SearchSnapshot<Board> snapshot;
    private @Nullable BoardTree tree;

    /** The step at which the search is to pause, or has paused. Nothing if it is running freely. */
    private OptionalLong target = OptionalLong.empty();

    private boolean isPaused;

    SearchModel(BoardModel board, SearchSettings settings, Runnable onStarted) {
        this.board = board;
        this.settings = settings;
        this.onStarted = onStarted;
    }

    /** Later searches hold at most so many nodes, even if there is room for more. */
    void limitNodes(int nodes) {
        capacity = nodes;
    }

    public SearchSettings settings() {
        return settings;
    }

    /** The search on show would no longer match the settings, so it is dropped. */
    public void choose(SearchSettings next) {
        if (!next.equals(settings)) {
            settings = next;
            forget();
            board.endPreview();
            board.announceChange();
        }
    }

    public Optional<SearchRun> run() {
        return Optional.ofNullable(run);
    }

    /** The search as the window shows it. */
    public Optional<SearchSnapshot<Board>> snapshot() {
        return Optional.ofNullable(snapshot);
    }

    /** The tree of {@link #snapshot}. */
    public Optional<BoardTree> tree() {
        return Optional.ofNullable(tree);
    }

    public Optional<MoveSequence> solution() {
        return run().flatMap(SearchRun::solution);
    }

    /** What each algorithm spent on the latest search's board. */
    public Map<Algorithm, Progress> efforts() {
        return new EnumMap<>(efforts);
    }

    /** Whether a search has begun and not ended. It may be paused. */
    public boolean isRunning() {
        return job.isBusy();
    }

    public boolean isPaused() {
        return isPaused;
    }

    public boolean canPause() {
        return run != null && run.canBePaced();
    }

    /** Searches from the player's board, as fast as it can. */
    public void solve(Algorithm algorithm) {
        start(SearchRequest.from(board.game(), settings.withAlgorithm(algorithm), false), Pacer::run);
    }

    /** Grows the tree of every board that can be reached. */
    public void explore() {
        start(
                SearchRequest.from(board.game(), new SearchSettings(Algorithm.BFS, settings.metric(), true), true),
                Pacer::run);
    }

    /** Expands one more board. A search that is running freely pauses instead. */
    public void stepBoard() {
        long next = canPause() ? target.orElse(-1) + 1 : 1;
        pace(pacer -> pacer.runTo(next));
        target = next > 0 ? OptionalLong.of(next) : OptionalLong.empty();
    }

    public void stepDepth() {
        pace(Pacer::runOneDepth);
    }

    public void pause() {
        pace(Pacer::pause);
    }

    public void resume() {
        pace(Pacer::run);
    }

    public void cancel() {
        if (run != null && isRunning()) {
            job.cancel();
            run.end(new Outcome.Cancelled<>());
            conclude(run);
        }
    }

    /** Gives a command to the search, or to a new one if there is none that could obey it. */
    private void pace(Consumer<Pacer> command) {
        if (run != null && canPause()) {
            command.accept(run.pacer());
            letGo();
        } else {
            boolean canBeWatched = settings.algorithm().strategy().isPresent();
            start(
                    SearchRequest.from(
                            board.game(), canBeWatched ? settings : settings.withAlgorithm(Algorithm.BFS), false),
                    command);
        }
    }

    private void start(SearchRequest request, Consumer<Pacer> command) {
        if (run == null || !run.request().problem().equals(request.problem())) {
            efforts.clear();
        }
        forget();
        SearchRun next = new SearchRun(request, capacity);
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
        board.endPreview();
        onStarted.run();
        letGo();
    }

    private void letGo() {
        target = OptionalLong.empty();
        isPaused = false;
        ticker.start();
        board.announceChange();
    }

    private void forget() {
        job.cancel();
        ticker.stop();
        isPaused = false;
        run = null;
        snapshot = null;
        tree = null;
    }

    private void tick() {
        SearchRun current = requireNonNull(run);
        // Asked first: a snapshot that is taken after the search has come to rest is exact.
        isPaused = current.pacer().isPaused();
        catchUp(current);
        if (isPaused) {
            ticker.stop();
            SearchSnapshot<Board> shown = requireNonNull(snapshot);
            target = OptionalLong.of(shown.step());
            shown.last()
                    .ifPresent(step -> board.say(StepText.of(current.strategy().orElseThrow(), step)));
        }
        board.announceChange();
    }

    private void catchUp(SearchRun current) {
        current.snapshot().filter(latest -> !latest.equals(snapshot)).ifPresent(latest -> {
            snapshot = latest;
            tree = tree == null ? new BoardTree(current.space(), latest.tree()) : tree.at(latest.tree());
        });
    }

    private void conclude(SearchRun ended) {
        ticker.stop();
        isPaused = false;
        catchUp(ended);
        Outcome<MoveSequence> outcome = ended.outcome().orElseThrow();
        boolean isComparable = !ended.request().isExhaustive() && !ended.wasHandedOver();
        if (isComparable && (outcome instanceof Outcome.Solved || outcome instanceof Outcome.Unsolvable)) {
            efforts.put(ended.algorithm(), ended.progress());
        }
        if (outcome instanceof Outcome.Solved<MoveSequence> solved) {
            board.noteAid(Aid::withSolver);
            if (solved.optimal()) {
                board.learn(
                        ended.request().problem(),
                        OptionalInt.of(solved.solution().length()));
            }
        } else if (outcome instanceof Outcome.Unsolvable) {
            board.learn(ended.request().problem(), OptionalInt.empty());
        }
        board.say(ended.verdict().orElseThrow());
    }
}

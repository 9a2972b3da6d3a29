package hakoiri.ui.search;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.MoveSequence;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.SearchResult;
import hakoiri.solve.tree.BoardTree;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One search as the window watches it: its state, the moment of it that is on show, and the board selected in its tree. It
 * knows nothing of the game or of any view, so a level can have several side by side.
 */
public final class WatchedSearch {
    private static final int TICK_MILLIS = 20;

    /** Where a watched search stands. */
    public enum State {
        /** There is no search. */
        EMPTY,

        /** It is taking steps, and the moment on show follows them. */
        RUNNING,

        /** It is running again up to an earlier step. Until it is there, the old moment stays on show. */
        REPLAYING,

        /** It waits for a command, and the moment on show is exact. */
        PAUSED,

        /** It has its outcome, or was stopped. */
        ENDED
    }

    /** The state or the moment on show has changed. */
    public final Signal<State> changed = new Signal<>();

    /** A run has begun, which may be a replay. */
    final Signal<SearchRun> begun = new Signal<>();

    private final BackgroundJob job;
    private State state = State.EMPTY;
    private int capacity = Integer.MAX_VALUE;
    private @Nullable SearchRun run;
    private @Nullable SearchSnapshot<PackedBoard> snapshot;
    private @Nullable BoardTree tree;
    private int goal = SearchTree.NONE;
    private Optional<TreeSelection> selection = Optional.empty();

    /** The step at which it was last told to pause. Key presses that come faster than the steps count from here. */
    private OptionalLong target = OptionalLong.empty();

    /** Whether the user steps through it, and so wants to see each board that it stops at. */
    private boolean isStepped;

    public WatchedSearch(JobScope jobs) {
        job = jobs.job().pollingEvery(TICK_MILLIS, this::tick).keepingMemory();
        jobs.onStop(this::stop);
    }

    /** Later searches hold at most so many nodes, even if there is room for more. */
    public void limitNodes(int nodes) {
        capacity = nodes;
    }

    public State state() {
        return state;
    }

    /** Whether it has begun and not ended. It may be paused. */
    boolean isUnderWay() {
        return state != State.EMPTY && state != State.ENDED;
    }

    boolean canBePaced() {
        return run != null && run.canBePaced();
    }

    boolean isStepped() {
        return isStepped;
    }

    /** Whether it runs with no step at which to pause. */
    public boolean runsFreely() {
        return canBePaced() && state != State.PAUSED && target.isEmpty();
    }

    public Optional<SearchRun> run() {
        return Optional.ofNullable(run);
    }

    public Optional<SearchSnapshot<PackedBoard>> snapshot() {
        return Optional.ofNullable(snapshot);
    }

    public Optional<BoardTree> tree() {
        return Optional.ofNullable(tree);
    }

    /** The node of the tree at which the solution ends, or {@link SearchTree#NONE}. */
    int goal() {
        return goal;
    }

    Optional<TreeSelection> selection() {
        return selection;
    }

    void select(TreeSelection chosen) {
        selection = Optional.of(chosen);
    }

    /** The selected board, or else the one that the search expanded last, if it is at rest. */
    Optional<TreeSelection> inHand() {
        boolean isAtRest = state == State.PAUSED || (isStepped && state == State.ENDED);
        return selection.or(() -> snapshot()
                .map(SearchSnapshot::expanding)
                .filter(node -> isAtRest && node != SearchTree.NONE)
                .map(TreeSelection::of));
    }

    /** The step that it is at or is on its way to, or 0 if it takes no more commands. */
    public long step() {
        return canBePaced() ? target.orElse(snapshot().map(SearchSnapshot::step).orElse(0L)) : 0;
    }

    /** The step at which another search would be as far on as this one, which is its end if this one has ended or runs freely. */
    public long progressToMatch() {
        return canBePaced() && !runsFreely() ? step() : Long.MAX_VALUE;
    }

    /** The step that {@link #stepBack} goes to, or -1 if there is none. */
    long previousStep() {
        if (canBePaced()) {
            return step() - 1;
        }
        // A search that fails ends by finding its frontier empty, which comes after its last step.
        return snapshot()
                .map(ended -> {
                    boolean endedAfterStep = ended.last()
                            .filter(step -> !step.foundGoal() && ended.waiting() == 0)
                            .isPresent();
                    return endedAfterStep ? ended.step() : ended.step() - 1;
                })
                .orElse(-1L);
    }

    /** Drops the search on show, and begins another. A stepped one is the textbook's for as long as it can be. */
    public void start(SearchRequest request, boolean toBeStepped, PaceCommand command) {
        drop();
        isStepped = toBeStepped;
        launch(request, command, State.RUNNING);
    }

    /** For a search that {@linkplain #canBePaced can be paced}. */
    public void pace(PaceCommand command) {
        command.action().accept(requireNonNull(run).pacer());
        target = command.lastStep();
        isStepped = true;
        selection = Optional.empty();
        job.setPolling(true);
        enter(state == State.PAUSED ? State.RUNNING : state);
    }

    public void stepBack() {
        if (previousStep() >= 0) {
            replay(requireNonNull(run).request(), previousStep());
        }
    }

    /** A search cannot run backward, but it always takes the same steps. So it starts again, and pauses at this step. */
    void replay(SearchRequest request, long step) {
        isStepped = true;
        selection = Optional.empty();
        launch(request, PaceCommand.runTo(step), State.REPLAYING);
    }

    /** Stops it because its answer is no longer wanted. */
    void cancel() {
        endEarly(stopped -> stopped.end(new SearchResult.Cancelled()));
    }

    /** Stops it, and keeps any solution that it has found. */
    void stop() {
        endEarly(SearchRun::stop);
    }

    private void endEarly(Consumer<SearchRun> ending) {
        if (run != null && isUnderWay()) {
            job.cancel();
            ending.accept(run);
            conclude(run);
        }
    }

    /** Drops the search, and frees the memory of its tree. */
    public void clear() {
        if (state != State.EMPTY) {
            drop();
            enter(State.EMPTY);
        }
    }

    private void drop() {
        job.release();
        isStepped = false;
        run = null;
        snapshot = null;
        tree = null;
        goal = SearchTree.NONE;
        selection = Optional.empty();
    }

    private void launch(SearchRequest request, PaceCommand command, State first) {
        SearchRun next = new SearchRun(request, capacity, isStepped);
        run = next;
        target = command.lastStep();
        command.action().accept(next.pacer());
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
        state = first;
        begun.send(next);
        enter(first);
    }

    private void tick() {
        SearchRun current = requireNonNull(run);
        // Asked first, because a snapshot is exact only if the search had come to rest before it was read.
        boolean isPaused = current.pacer().isPaused();
        if (isPaused || state != State.REPLAYING) {
            catchUp(current);
        }
        job.setPolling(!isPaused);
        enter(isPaused ? State.PAUSED : state);
    }

    private void catchUp(SearchRun current) {
        current.snapshot().filter(latest -> !latest.equals(snapshot)).ifPresent(latest -> {
            if (tree != null && latest.tree().sharesNumbersWith(tree.nodes())) {
                tree = tree.at(latest.tree());
            } else {
                selection = Optional.empty();
                tree = new BoardTree(current.space(), latest.tree());
            }
            snapshot = latest;
            goal = SearchTree.NONE;
        });
    }

    private void conclude(SearchRun ended) {
        catchUp(ended);
        MoveSequence solution = ended.solution().orElse(null);
        if (solution != null && snapshot != null && tree != null && !ended.wasHandedOver()) {
            goal = ended.request().isExhaustive() ? tree.find(solution.after(solution.length())) : snapshot.goalNode();
        }
        enter(State.ENDED);
    }

    private void enter(State next) {
        state = next;
        changed.send(next);
    }
}

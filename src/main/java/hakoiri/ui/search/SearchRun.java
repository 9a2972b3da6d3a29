package hakoiri.ui.search;

import hakoiri.puzzle.MoveSequence;
import hakoiri.search.Strategy;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.Progress;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import hakoiri.search.watch.EndlessSpace;
import hakoiri.search.watch.Pacer;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.OutcomeText;
import hakoiri.solve.PackedBoard;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One run of a search in the window, going on or ended. */
public final class SearchRun {
    private static final int MOST_NODES = 4_000_000;

    /** What a node costs in the search, in the recorded tree and in its layout, besides its board's own words. */
    private static final int BYTES_PER_NODE = 200;

    private static final double SHARE_OF_HEAP = 0.6;

    /** Enough for all the nodes of a usual board. Collecting much more would make the window stand still. */
    private static final double MOST_BYTES = 1e9;

    /** About a third of a second of the textbook's IDA*, which is enough to leave a tree worth looking at. */
    private static final int STEPS_BEFORE_SPECIALIST = 100_000;

    private final SearchRequest request;
    private final boolean isForSpecialist;
    private final BoardSpace space;
    private final SearchControl control = new SearchControl();
    private final Pacer pacer = new Pacer();
    private final @Nullable SearchMonitor<PackedBoard> monitor;
    private volatile boolean wasHandedOver;
    private volatile boolean endedBeforeEveryBoard;
    private volatile Algorithm.@Nullable BestSoFar best;
    private @Nullable Outcome<MoveSequence> outcome;
    private @Nullable Phrase failure;

    /** A search that nobody is watching may be cut short where a specialist can do better. */
    SearchRun(SearchRequest request, int capacity, boolean isWatched) {
        this.request = request;
        isForSpecialist = !isWatched
                && !request.isExhaustive()
                && request.problem().puzzle().specialist().isPresent()
                && (algorithm() == Algorithm.IDASTAR
                        || request.problem().whyUnsolvable().isPresent());
        space = new BoardSpace(request.problem());
        int nodes = Math.min(capacity, capacityFor(space));
        monitor = strategy()
                .map(strategy -> new SearchMonitor<PackedBoard>(
                                strategy,
                                request.settings()
                                        .remembersVisitedOn(request.problem().puzzle()),
                                control)
                        .recording(nodes)
                        .holdingAtMost(nodes)
                        .pacedBy(pacer))
                .orElse(null);
        if (monitor != null && isForSpecialist) {
            long steps = request.problem().whyUnsolvable().isPresent() ? 1 : STEPS_BEFORE_SPECIALIST;
            monitor.tracedBy(step -> {
                if (step.step() >= steps) {
                    throw new StopSearch(StopSearch.Reason.TIME);
                }
            });
        }
    }

    /** How many nodes a search in the window may hold and still leave room for the rest of the program. */
    public static int capacityFor(BoardSpace space) {
        double bytesEach = BYTES_PER_NODE + (double) Long.BYTES * space.width();
        return (int) Math.min(
                MOST_NODES,
                Math.min(MOST_BYTES, SHARE_OF_HEAP * Runtime.getRuntime().maxMemory()) / bytesEach);
    }

    /**
     * Runs on the searching thread. A breadth-first search that outgrows its tree is handed over to the tuned engine,
     * which needs an eighth of the memory but cannot be watched. So is a long IDA* on tiles. Any other search ends at its limit.
     */
    Outcome<MoveSequence> search() {
        if (monitor != null) {
            Outcome<List<PackedBoard>> found = request.isExhaustive() ? exhaust(monitor) : monitor.run(space);
            boolean canHandOver = isForSpecialist
                    || (algorithm() == Algorithm.BFS && request.settings().remembersVisited());
            if (!(found instanceof Outcome.Limited && canHandOver)) {
                return found.map(space::follow);
            }
            wasHandedOver = true;
        }
        if (algorithm() == Algorithm.QUICK && !isForSpecialist) {
            return Algorithm.solveQuickly(request.problem(), control, found -> best = found);
        }
        return algorithm().solve(request.problem(), Runtime.getRuntime().availableProcessors(), control);
    }

    /** The length of the shortest solution that the quick search has found so far. */
    public OptionalInt bestLength() {
        Algorithm.BestSoFar found = best;
        return found == null ? OptionalInt.empty() : OptionalInt.of(found.length());
    }

    /** Ends it at the user's wish. A solution that it already has is kept. */
    void stop() {
        Algorithm.BestSoFar found = best;
        outcome = found == null
                ? new Outcome.Cancelled<>()
                : new Outcome.Solved<>(found.moves().get(), false);
    }

    private Outcome<List<PackedBoard>> exhaust(SearchMonitor<PackedBoard> recorded) {
        EndlessSpace<PackedBoard> endless = new EndlessSpace<>(space);
        Outcome<List<PackedBoard>> end = recorded.run(endless);
        if (end instanceof Outcome.Cancelled || endless.firstGoal().isEmpty()) {
            return end;
        }
        endedBeforeEveryBoard = end instanceof Outcome.Limited;
        SearchTree<PackedBoard> tree = recorded.snapshot().orElseThrow().tree();
        return new Outcome.Solved<>(tree.statesTo(tree.find(endless.firstGoal().get())), true);
    }

    void end(Outcome<MoveSequence> result) {
        outcome = result;
    }

    void fail(Phrase reason) {
        outcome = new Outcome.Cancelled<>();
        failure = reason;
    }

    Pacer pacer() {
        return pacer;
    }

    BoardSpace space() {
        return space;
    }

    Optional<SearchSnapshot<PackedBoard>> snapshot() {
        return monitor == null ? Optional.empty() : monitor.snapshot();
    }

    /** Whether it can still be paused and stepped. */
    boolean canBePaced() {
        return monitor != null && !wasHandedOver && outcome == null;
    }

    SearchControl control() {
        return control;
    }

    public SearchRequest request() {
        return request;
    }

    public Algorithm algorithm() {
        return request.settings().algorithm();
    }

    public Optional<Strategy> strategy() {
        return algorithm().strategy();
    }

    public Progress progress() {
        return control.progress();
    }

    /** Whether the tuned engine took over, so that the tree holds only the search's first boards. */
    public boolean wasHandedOver() {
        return wasHandedOver;
    }

    /** Nothing while it runs. */
    public Optional<Outcome<MoveSequence>> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** How it ended, in words. Nothing while it runs. */
    public Optional<Phrase> verdict() {
        return Optional.ofNullable(failure)
                .or(() -> outcome().map(result -> OutcomeText.of(request.problem(), result)))
                .map(verdict -> endedBeforeEveryBoard ? Phrase.of("solver.notWhole", verdict) : verdict);
    }

    public Optional<MoveSequence> solution() {
        return outcome().flatMap(Outcome::found);
    }
}

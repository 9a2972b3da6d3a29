package hakoiri.ui.board;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.Progress;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Distances;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.solve.TileDistances;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds, in the background, how far the boards of one problem are from a win. The hints, the count of moves left, the par and
 * the review all ask here. It maps every board if they fit in memory. Otherwise it can search from one board or, for tiles,
 * measure the boards of one game.
 */
public final class DistanceService {
    private static final Duration TIME_OUT = Duration.ofSeconds(30);
    private static final Duration TIME_OUT_FOR_SHORTEST = Duration.ofSeconds(3);

    /** Pattern databases must first be built, and then seldom fail. */
    private static final Duration TIME_OUT_WITH_PATTERNS = Duration.ofSeconds(20);

    private static final int POLL_MILLIS = 200;

    /** Some work has come to its end, with or without distances. */
    public final Signal<DistanceService> learned = new Signal<>();

    /** An attempt to map every board has ended. It comes just before {@link #learned}. */
    final Signal<DistanceService> mapped = new Signal<>();

    /** How far the search from one board has come. */
    final Signal<Progress> progressed = new Signal<>();

    /** Mapping or searching has thrown, which the scope has reported. */
    final Signal<DistanceService> failed = new Signal<>();

    private final Problem problem;
    private final int mostBoards;
    private final JobScope jobs;
    private final BackgroundJob mapping;
    private final BackgroundJob searching;
    private final BackgroundJob measuring;
    private Optional<Duration> timeOutForShortest = Optional.empty();

    private Outcome<Distances> map = new Outcome.Cancelled<>();

    // The latest search from one board.
    private SearchControl attempt = new SearchControl();
    private @Nullable Position searched;
    private SearchResult found = new SearchResult.Cancelled();

    // The latest game to be measured. The tiles' distances are kept from one game to the next.
    private @Nullable TileDistances tiles;
    private @Nullable List<Step> game;
    private Optional<Distances> alongGame = Optional.empty();
    private boolean hasMeasured;

    /** A problem with more boards than so many is too big to map. */
    public DistanceService(Problem problem, int mostBoards, JobScope jobs) {
        this.problem = problem;
        this.mostBoards = mostBoards;
        this.jobs = jobs;
        mapping = jobs.job().keepingMemory();
        searching = jobs.job().pollingEvery(POLL_MILLIS, () -> progressed.send(attempt.progress()));
        measuring = jobs.job();
    }

    public Problem problem() {
        return problem;
    }

    /** How long to look for a shortest solution before any will do. */
    public void waitForShortest(Duration time) {
        timeOutForShortest = Optional.of(time);
    }

    /** The distance of every board, once that is known. */
    public Optional<Distances> map() {
        return map.result();
    }

    public boolean isTooBigToMap() {
        return map.limitMet().isPresent();
    }

    /** Whether it is mapping, or searching from one board. */
    public boolean isSearching() {
        return mapping.isBusy() || searching.isBusy();
    }

    /** Maps every board, unless that is done, under way or impossible. */
    public void needMap() {
        forgetShortage();
        if (map().isPresent() || isTooBigToMap() || mapping.isBusy()) {
            return;
        }
        SearchControl control = new SearchControl(TIME_OUT);
        mapping.start(control, () -> Distances.of(problem, mostBoards, control), this::takeMap, this::fail);
    }

    private void takeMap(Outcome<Distances> outcome) {
        map = outcome;
        if (map().isEmpty()) {
            mapping.release();
        }
        mapped.send(this);
        learned.send(this);
    }

    /** Another job may have held the memory that the map needed, so a shortage is no reason not to try again. */
    void forgetShortage() {
        map = map.ranOutOf(Limit.MEMORY) ? new Outcome.Cancelled<>() : map;
    }

    /** Looks for a shortest solution from one board, and for any solution if that takes too long. */
    void searchFrom(Position position) {
        Plan plan = Plan.usual(new Problem(problem.puzzle(), position, problem.metric()));
        SearchControl control = new SearchControl(TIME_OUT);
        SearchControl forShortest = control.forAtMost(timeOutForShortest.orElse(timeOutFor(plan)));
        attempt = forShortest;
        searching.start(
                control,
                () -> {
                    SearchResult shortest = Solver.solve(plan, forShortest);
                    return shortest instanceof SearchResult.Limited
                            ? Solver.solve(Plan.of(plan.problem(), Algorithm.QUICK, true), control)
                            : shortest;
                },
                outcome -> {
                    searched = position;
                    found = outcome;
                    learned.send(this);
                },
                this::fail);
    }

    boolean hasSearchedFrom(Position position) {
        return position.equals(searched);
    }

    /** How the latest search from one board ended. */
    SearchResult found() {
        return found;
    }

    void cancelSearch() {
        searching.cancel();
    }

    /** A short search for the start's distance. Nobody waits for it, so it takes one core and is not the user's to stop. */
    void checkStart(Consumer<SearchResult> done) {
        Plan plan = Plan.usual(problem).onThreads(1);
        SearchControl control = new SearchControl(timeOutFor(plan));
        jobs.automaticJob().start(control, () -> Solver.solve(plan, control), done);
    }

    private static Duration timeOutFor(Plan plan) {
        return plan.heuristicName() == HeuristicName.PATTERNS ? TIME_OUT_WITH_PATTERNS : TIME_OUT_FOR_SHORTEST;
    }

    /** Measures the boards of a game of tiles, unless that is the game that it last started on. */
    public void measure(List<Step> steps) {
        if (steps.equals(game)) {
            return;
        }
        cancelMeasure();
        game = steps;
        TileDistances known = tiles != null ? tiles : TileDistances.of(problem).orElse(null);
        tiles = known;
        if (known != null) {
            SearchControl control = new SearchControl(TIME_OUT);
            measuring.start(control, () -> known.along(steps, control), outcome -> {
                alongGame = outcome.result();
                hasMeasured |= alongGame.isPresent();
                learned.send(this);
            });
        }
    }

    /** Distances that cover the boards of this game, from the map or from {@link #measure}. */
    public Optional<Distances> along(List<Step> steps) {
        return map().or(() -> alongGame.filter(any -> steps.equals(game)));
    }

    public boolean isMeasuring() {
        return measuring.isBusy();
    }

    public void cancelMeasure() {
        measuring.cancel();
        game = null;
        alongGame = Optional.empty();
    }

    /** Ends its work and frees its map, for a problem that is no longer of interest. */
    public void release() {
        cancelSearch();
        cancelMeasure();
        mapping.release();
        map = new Outcome.Cancelled<>();
    }

    private void fail(Throwable fault) {
        failed.send(this);
        jobs.report(fault);
    }
}

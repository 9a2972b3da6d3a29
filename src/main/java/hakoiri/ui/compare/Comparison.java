package hakoiri.ui.compare;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.Strategy;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.search.SearchModel;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Runs the ticked searches one after another from the same board, each under a limit, and keeps what each spent. The results
 * of several runs add up, until one starts from another board or counts in another metric.
 */
public final class Comparison {
    /** The textbook's algorithms, the blind ones first. */
    private static final List<Algorithm> ALGORITHMS = List.of(
            Algorithm.BFS, Algorithm.DFS, Algorithm.IDDFS, Algorithm.GREEDY, Algorithm.ASTAR, Algorithm.IDASTAR);

    private static final int TICK_MILLIS = 100;

    /** The order of the rows, in which those that differ least stand together. */
    private static final Comparator<Strategy> ORDER = Comparator.<Strategy>comparingInt(
                    row -> ALGORITHMS.indexOf(row.algorithm()))
            .thenComparing(row -> row.heuristic().orElseThrow())
            .thenComparingDouble(Strategy::weight)
            .thenComparing(row -> !row.remembersVisited());

    /** The choices or the results have changed. */
    public final Signal<Comparison> changed = new Signal<>();

    private final SearchModel search;
    private final JobScope jobs;
    private final BackgroundJob job;
    private final Set<Strategy> rows = new TreeSet<>(ORDER);
    private final Set<Strategy> ticked = new TreeSet<>(ORDER);
    private final Deque<Strategy> waiting = new ArrayDeque<>();
    private final Map<Strategy, TrialResult> results = new HashMap<>();
    private Duration timeLimit = Duration.ofSeconds(5);
    private int capacity = Integer.MAX_VALUE;
    private Problem problem;
    private @Nullable Trial current;

    public Comparison(SearchModel search, JobScope jobs) {
        this.search = search;
        this.jobs = jobs;
        job = jobs.job().pollingEvery(TICK_MILLIS, this::showProgress);
        jobs.onStop(this::stop);
        problem = presentProblem();
        // In the textbook, the searches that work in rounds are those that keep no visited set.
        ALGORITHMS.forEach(algorithm -> add(Strategy.of(algorithm, !algorithm.hasRounds())));
    }

    /** Later searches hold at most so many nodes, even if there is room for more. */
    void limitNodes(int nodes) {
        capacity = nodes;
    }

    /** How long each search may take. */
    public Duration timeLimit() {
        return timeLimit;
    }

    public void setTimeLimit(Duration limit) {
        if (!limit.equals(timeLimit)) {
            timeLimit = limit;
            changed.send(this);
        }
    }

    /** What the results are of. */
    public Problem problem() {
        return problem;
    }

    public boolean hasResults() {
        return !results.isEmpty();
    }

    /** Whether the results are of another board or metric than the present one. */
    public boolean isOutdated() {
        return hasResults() && !problem.equals(presentProblem());
    }

    public boolean isRunning() {
        return job.isBusy();
    }

    public boolean canRun() {
        return !isRunning() && !ticked.isEmpty();
    }

    public List<Strategy> rows() {
        return List.copyOf(rows);
    }

    /** Whether a search could be a row, and is none yet. */
    public boolean canAdd(Strategy strategy) {
        return strategy.algorithm().isTextbook() && !rows.contains(rowOf(strategy));
    }

    /** Adds a row, and ticks it. */
    public void add(Strategy strategy) {
        rows.add(rowOf(strategy));
        tick(rowOf(strategy), true);
    }

    /** Takes over the rows and the ticks of another level's comparison, without its results. */
    public void match(Comparison other) {
        rows.addAll(other.rows);
        ticked.clear();
        ticked.addAll(other.ticked);
        timeLimit = other.timeLimit;
    }

    /** The strategy with its heuristic named and without the choices that do not apply, so that equal searches are equal rows. */
    private Strategy rowOf(Strategy strategy) {
        Plan plan = planOf(strategy);
        double weight = plan.heuristicName() == HeuristicName.ZERO ? 1 : plan.weight();
        return new Strategy(plan.algorithm(), plan.remembersVisited(), Optional.of(plan.heuristicName()), weight);
    }

    public boolean isTicked(Strategy row) {
        return ticked.contains(row);
    }

    public void tick(Strategy row, boolean isTicked) {
        if (isTicked ? ticked.add(row) : ticked.remove(row)) {
            changed.send(this);
        }
    }

    /** Whether the search's turn is still to come. */
    public boolean isWaiting(Strategy strategy) {
        return waiting.contains(strategy);
    }

    /** What a search has spent, if its turn has come. */
    public Optional<TrialResult> result(Strategy strategy) {
        return Optional.ofNullable(results.get(strategy));
    }

    /** No solution is shorter than this, by what any of the searches has proved. */
    public int provedLength() {
        return results.values().stream()
                .mapToInt(TrialResult::provedLength)
                .max()
                .orElse(0);
    }

    /** The shortest of the solutions that were found. */
    public OptionalInt bestLength() {
        return results.values().stream()
                .flatMapToInt(result -> result.length().stream())
                .min();
    }

    /** Runs the ticked searches from the player's board. */
    public void run() {
        if (canRun()) {
            if (isOutdated()) {
                results.clear();
            }
            problem = presentProblem();
            waiting.addAll(ticked);
            startNext();
        }
    }

    /** Stops the search whose turn it is, and drops those that were waiting. */
    public void stop() {
        if (current != null) {
            job.cancel();
            waiting.clear();
            end(current.resultSoFar().stopped(Phrase.of("compare.stopped")));
        }
    }

    Plan planOf(Strategy row) {
        return Plan.of(problem, row).in(Plan.Mode.TEXTBOOK);
    }

    private Problem presentProblem() {
        return search.problemFromBoard();
    }

    private void startNext() {
        Trial trial = new Trial(planOf(waiting.remove()), timeLimit, capacity);
        current = trial;
        job.start(trial.control(), trial::run, this::end, fault -> {
            end(trial.resultSoFar().stopped(Phrase.of("compare.failed")));
            jobs.report(fault);
        });
        showProgress();
    }

    private void showProgress() {
        TrialResult soFar = requireNonNull(current).resultSoFar();
        results.put(soFar.strategy(), soFar);
        changed.send(this);
    }

    private void end(TrialResult result) {
        results.put(result.strategy(), result);
        current = null;
        if (waiting.isEmpty()) {
            changed.send(this);
        } else {
            startNext();
        }
    }
}

package hakoiri.ui.compare;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.Strategy;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.search.SearchModel;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the chosen searches one after another from the same board, each under a limit, and keeps what each spent. The results
 * of several runs add up, until one starts from another board or counts in another metric.
 */
public final class Comparison {
    /** The textbook's algorithms, the blind ones first. */
    public static final List<Algorithm> ALGORITHMS = List.of(
            Algorithm.BFS, Algorithm.DFS, Algorithm.IDDFS, Algorithm.GREEDY, Algorithm.ASTAR, Algorithm.IDASTAR);

    private static final int TICK_MILLIS = 100;

    /** The order of the rows, in which those that differ least stand together. */
    private static final Comparator<Strategy> ORDER = Comparator.<Strategy>comparingInt(
                    row -> ALGORITHMS.indexOf(row.algorithm()))
            .thenComparing(row -> row.heuristic().orElseThrow())
            .thenComparingDouble(Strategy::weight)
            .thenComparing(row -> !row.remembersVisited());

    /** Some options, any of which may be ticked for the next run. */
    public final class Choice<T> {
        private final List<T> options;
        private final Set<T> unticked;

        private Choice(List<T> options, Set<T> unticked) {
            this.options = options;
            this.unticked = new HashSet<>(unticked);
        }

        List<T> options() {
            return options;
        }

        List<T> ticked() {
            return options.stream().filter(option -> !unticked.contains(option)).toList();
        }

        public void tick(T option, boolean isTicked) {
            if (isTicked ? unticked.remove(option) : unticked.add(option)) {
                changed.send(Comparison.this);
            }
        }
    }

    /** The choices or the results have changed. */
    public final Signal<Comparison> changed = new Signal<>();

    private final BoardModel board;
    private final SearchModel search;
    private final JobScope jobs;
    private final BackgroundJob job;
    private final Choice<Algorithm> algorithms = new Choice<>(ALGORITHMS, Set.of());
    private final Choice<HeuristicName> heuristics;
    private final Choice<Boolean> visited = new Choice<>(List.of(true, false), Set.of(false));
    private final Deque<Strategy> waiting = new ArrayDeque<>();
    private final Map<Strategy, TrialResult> results = new HashMap<>();
    private Duration timeLimit = Duration.ofSeconds(5);
    private int capacity = Integer.MAX_VALUE;
    private Problem problem;
    private @Nullable Trial current;

    public Comparison(BoardModel board, SearchModel search, JobScope jobs) {
        this.board = board;
        this.search = search;
        this.jobs = jobs;
        job = jobs.job().pollingEvery(TICK_MILLIS, this::showProgress);
        jobs.onStop(this::stop);
        problem = presentProblem();
        heuristics = new Choice<>(Domain.of(problem).heuristics(), Set.of(HeuristicName.ZERO));
    }

    /** Later searches hold at most so many nodes, even if there is room for more. */
    void limitNodes(int nodes) {
        capacity = nodes;
    }

    public Choice<Algorithm> algorithms() {
        return algorithms;
    }

    public Choice<HeuristicName> heuristics() {
        return heuristics;
    }

    /** Whether the searches keep a visited set. */
    public Choice<Boolean> visited() {
        return visited;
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
        return !isRunning() && !chosen().isEmpty();
    }

    /** The searches that have a result or wait for one, and those that the next run would add. */
    public List<Strategy> rows() {
        return Stream.of(results.keySet(), waiting, chosen())
                .flatMap(Collection::stream)
                .distinct()
                .sorted(ORDER)
                .toList();
    }

    /** Each ticked algorithm with each ticked option that applies to it. */
    private Set<Strategy> chosen() {
        Set<Strategy> chosen = new TreeSet<>(ORDER);
        for (Algorithm algorithm : algorithms.ticked()) {
            boolean mayRemember = Plan.mayRememberVisited(algorithm, board.puzzle());
            for (HeuristicName name : algorithm.usesHeuristic() ? heuristics.ticked() : List.of(HeuristicName.ZERO)) {
                double weight =
                        name == HeuristicName.ZERO ? 1 : search.strategy().weight();
                for (boolean remembers : visited.ticked()) {
                    chosen.add(new Strategy(algorithm, remembers && mayRemember, Optional.of(name), weight));
                }
            }
        }
        return chosen;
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
            waiting.addAll(chosen());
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

    /** Stops, and forgets all results. */
    public void clear() {
        stop();
        results.clear();
        changed.send(this);
    }

    Plan planOf(Strategy row) {
        return Plan.of(problem, row).in(Plan.Mode.TEXTBOOK);
    }

    private Problem presentProblem() {
        return new Problem(board.puzzle(), board.position(), search.metric());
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

package hakoiri.ui.compare;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.search.SearchSettings;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the chosen algorithms one after another from the same board, each under a limit, and keeps what each spent. */
public final class Comparison {
    /** The textbook's algorithms, the blind ones first. */
    public static final List<Algorithm> ALGORITHMS = List.of(
            Algorithm.BFS, Algorithm.DFS, Algorithm.IDDFS, Algorithm.GREEDY, Algorithm.ASTAR, Algorithm.IDASTAR);

    /** What is the same for all the algorithms of one comparison. */
    public record Conditions(Problem problem, boolean remembersVisited, Duration timeLimit) {}

    private static final int TICK_MILLIS = 100;

    private final BoardModel board;
    private final Supplier<SearchSettings> settings;
    private final BackgroundJob job = new BackgroundJob(TICK_MILLIS, this::tick);
    private final Set<Algorithm> chosen = EnumSet.copyOf(ALGORITHMS);
    private final Deque<Algorithm> waiting = new ArrayDeque<>();
    private final Map<Algorithm, TrialResult> results = new EnumMap<>(Algorithm.class);
    private Duration timeLimit = Duration.ofSeconds(5);
    private int capacity = Integer.MAX_VALUE;
    private @Nullable Conditions conditions;
    private @Nullable Trial current;

    public Comparison(BoardModel board, Supplier<SearchSettings> settings) {
        this.board = board;
        this.settings = settings;
    }

    /** Later searches hold at most so many nodes, even if there is room for more. */
    void limitNodes(int nodes) {
        capacity = nodes;
    }

    public boolean isChosen(Algorithm algorithm) {
        return chosen.contains(algorithm);
    }

    /** Takes effect at the next run. */
    public void choose(Algorithm algorithm, boolean isChosen) {
        if (isChosen ? chosen.add(algorithm) : chosen.remove(algorithm)) {
            board.announceChange();
        }
    }

    /** How long each algorithm of the next run may take. */
    public Duration timeLimit() {
        return timeLimit;
    }

    public void setTimeLimit(Duration limit) {
        timeLimit = limit;
        board.announceChange();
    }

    /** Those of the latest run. */
    public Optional<Conditions> conditions() {
        return Optional.ofNullable(conditions);
    }

    /** Whether the board or a setting has changed since the latest run. */
    public boolean isOutdated() {
        return conditions != null && !conditions.equals(presentConditions());
    }

    public boolean isRunning() {
        return current != null;
    }

    public boolean canRun() {
        return !isRunning() && !chosen.isEmpty();
    }

    /** Whether the algorithm's turn is still to come. */
    public boolean isWaiting(Algorithm algorithm) {
        return waiting.contains(algorithm);
    }

    /** What an algorithm has spent, if its turn has come. */
    public Optional<TrialResult> result(Algorithm algorithm) {
        return Optional.ofNullable(results.get(algorithm));
    }

    /** No solution is shorter than this, by what any of the algorithms has proved. */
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

    /** Starts anew from the player's board. */
    public void run() {
        if (canRun()) {
            conditions = presentConditions();
            results.clear();
            ALGORITHMS.stream().filter(chosen::contains).forEach(waiting::add);

            startNext();
        }
    }

    /** Stops the algorithm whose turn it is, and drops those that were waiting. */
    public void stop() {
        if (current != null) {
            job.cancel();
            waiting.clear();
            end(current.resultSoFar().stopped(Phrase.of("compare.stopped")));
        }
    }

    private Conditions presentConditions() {
        SearchSettings now = settings.get();
        return new Conditions(
                new Problem(board.puzzle(), board.position(), now.metric()), now.remembersVisited(), timeLimit);
    }

    private void startNext() {
        Trial trial = new Trial(waiting.remove(), requireNonNull(conditions), capacity);
        current = trial;
        job.start(trial.control(), trial::run, this::end, fault -> {
            end(trial.resultSoFar().stopped(Phrase.of("compare.failed")));
            board.say(BackgroundJob.describe(fault));
        });
        tick();
    }

    private void tick() {
        TrialResult soFar = requireNonNull(current).resultSoFar();
        results.put(soFar.algorithm(), soFar);
        board.announceChange();
    }

    private void end(TrialResult result) {
        results.put(result.algorithm(), result);
        current = null;
        if (waiting.isEmpty()) {

            board.announceChange();
        } else {
            startNext();
        }
    }
}

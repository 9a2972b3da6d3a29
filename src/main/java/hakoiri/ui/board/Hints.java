package hakoiri.ui.board;

import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Progress;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Distances;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.BackgroundJob;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hints and "moves left". When first asked it maps the whole level in the background, and from then on looks answers up.
 * A level too big to map is searched from the current board instead.
 */
public final class Hints {
    public static final Duration TIME_OUT = Duration.ofSeconds(30);

    private static final Duration TIME_OUT_FOR_SHORTEST = Duration.ofSeconds(3);

    /** Pattern databases must first be built, and then seldom fail. */
    private static final Duration TIME_OUT_WITH_PATTERNS = Duration.ofSeconds(20);

    private static final int POLL_MILLIS = 200;

    private final BoardModel board;
    private final int capacity;

    /** How the user's latest search ended. A hint along its solution needs no more work. */
    private final Supplier<Optional<SearchResult>> usersSearch;

    private Optional<Duration> timeOutForShortest = Optional.empty();

    private final BackgroundJob mapping = new BackgroundJob();
    private final BackgroundJob searching = new BackgroundJob(POLL_MILLIS, this::showProgress);

    /** The control of the latest search for a shortest solution. */
    private SearchControl attempt = new SearchControl();

    private @Nullable Distances distances;

    /** What kept the latest attempt from mapping the level. */
    private @Nullable Limit mappingLimit;

    private @Nullable Position searched;
    private SearchResult found = new SearchResult.Cancelled();
    private boolean isHintWanted;
    private boolean isCounting;

    /** A level with more boards than the capacity is too big to map. */
    public Hints(BoardModel board, int capacity, Supplier<Optional<SearchResult>> usersSearch) {
        this.usersSearch = usersSearch;
        this.board = board;
        this.capacity = capacity;
    }

    /** How long to look for a shortest solution before any will do. */
    public void waitForShortest(Duration time) {
        timeOutForShortest = Optional.of(time);
    }

    public void boardMoved() {
        isHintWanted = false;
        searching.cancel();
        work();
    }

    /** Shows the next move or, if it is showing, plays it. */
    public void ask() {
        Optional<Move> shown = board.hint();
        if (shown.isPresent()) {
            board.move(shown.get().steps());
        } else if (!board.game().isWon()) {
            isHintWanted = true;
            if (solutionThrough(board.position()).isEmpty()) {
                forgetShortage();
            }
            board.say(Phrase.of(isTooBig() ? "hint.searching" : "hint.mapping"));
            work();
        }
    }

    /** Maps the level, unless that is done, under way or impossible. */
    public void needDistances() {
        forgetShortage();
        if (distances == null && !isTooBig() && !mapping.isBusy()) {
            map();
        }
        board.announceChange();
    }

    public Optional<Distances> distances() {
        return Optional.ofNullable(distances);
    }

    public boolean isTooBig() {
        return mappingLimit != null;
    }

    /** Another job may have held the memory that the map needed, so a shortage is no reason not to try again. */
    private void forgetShortage() {
        mappingLimit = mappingLimit == Limit.MEMORY ? null : mappingLimit;
    }

    public boolean isCounting() {
        return isCounting;
    }

    public void setCounting(boolean on) {
        isCounting = on;
        work();
    }

    public boolean isBusy() {
        return mapping.isBusy() || searching.isBusy();
    }

    public void cancel() {
        if (isHintWanted) {
            board.say(Phrase.of("verdict.cancelled"));
        }
        isHintWanted = false;
        mapping.cancel();
        searching.cancel();
        board.announceChange();
    }

    /** The distance from a position to a win, where it is known. */
    public OptionalInt left(Position position) {
        if (distances != null) {
            return distances.from(position);
        }
        return shortestThrough(position)
                .map(line -> OptionalInt.of(line.length() - line.indexOf(position)))
                .orElse(OptionalInt.empty());
    }

    private Optional<MoveSequence> shortestThrough(Position position) {
        return firstThrough(
                position,
                Stream.concat(Stream.of(found), usersSearch.get().stream())
                        .filter(outcome -> outcome instanceof SearchResult.Solved solved && solved.optimal()));
    }

    /** A solution through a position: a shortest one if that is known. Any other will do only where no map can be had. */
    private Optional<MoveSequence> solutionThrough(Position position) {
        return shortestThrough(position)
                .or(() -> firstThrough(
                        position,
                        Stream.concat(Stream.of(found), usersSearch.get().filter(any -> isTooBig()).stream())));
    }

    private static Optional<MoveSequence> firstThrough(Position position, Stream<SearchResult> outcomes) {
        return outcomes.flatMap(outcome -> outcome.found().stream())
                .filter(line -> line.indexOf(position) >= 0)
                .findFirst();
    }

    /** Whether it is proved that the game cannot be won from where it stands. */
    public boolean isHopeless() {
        return distances != null ? left(board.position()).isEmpty() : found instanceof SearchResult.Unsolvable;
    }

    /** Gives a hint that is waiting, or starts the search that it or the count of moves left still needs. */
    private void work() {
        boolean isSettled = left(board.position()).isPresent()
                || solutionThrough(board.position()).isPresent()
                || isHopeless()
                || board.position().equals(searched);
        if (isSettled && isHintWanted) {
            isHintWanted = false;
            giveHint();
        } else if (!isSettled && (isHintWanted || isCounting) && !isBusy()) {
            if (isTooBig()) {
                search();
            } else {
                map();
            }
        }
        board.announceChange();
    }

    private void map() {
        Problem problem = board.game().level().problem();
        SearchControl control = new SearchControl(TIME_OUT);
        mapping.start(
                control,
                () -> Distances.of(problem, capacity, control),
                outcome -> {
                    distances = outcome.result().orElse(null);
                    mappingLimit = outcome.limitMet().orElse(null);
                    if (!isTooBig()) {
                        board.learn(problem, left(problem.from()));
                    } else if (isHintWanted || isCounting) {
                        board.say(Phrase.of("hint.searching"));
                    }
                    work();
                },
                this::fail);
    }

    private void search() {
        Problem problem = problemFromHere();
        Plan plan = Plan.usual(problem);
        SearchControl control = new SearchControl(TIME_OUT);
        SearchControl forShortest = control.forAtMost(timeOutForShortest.orElse(timeOutFor(plan)));
        attempt = forShortest;

        searching.start(
                control,
                () -> solve(plan, forShortest, control),
                outcome -> {
                    searched = problem.from();
                    found = outcome;
                    work();
                },
                this::fail);
    }

    /** How long a search for a shortest solution is worth waiting for. */
    static Duration timeOutFor(Plan plan) {
        return plan.heuristicName() == HeuristicName.PATTERNS ? TIME_OUT_WITH_PATTERNS : TIME_OUT_FOR_SHORTEST;
    }

    /** A shortest solution if one comes soon, and else the quick search's. */
    private static SearchResult solve(Plan plan, SearchControl forShortest, SearchControl control) {
        SearchResult shortest = Solver.solve(plan, forShortest);
        return shortest instanceof SearchResult.Limited
                ? Solver.solve(Plan.of(plan.problem(), Algorithm.QUICK, true), control)
                : shortest;
    }

    private void showProgress() {
        Progress progress = attempt.progress();
        if (isHintWanted) {
            board.say(progress.tablesPercent().isPresent() ? ResultText.effort(progress) : Phrase.of("hint.searching"));
        }
    }

    private void fail(Throwable fault) {
        isHintWanted = false;
        board.say(BackgroundJob.describe(fault));
    }

    private Problem problemFromHere() {
        return new Problem(
                board.puzzle(), board.position(), board.game().level().metric());
    }

    private void giveHint() {
        Position position = board.position();
        if (left(position).isEmpty() && solutionThrough(position).isEmpty()) {
            board.say(ResultText.of(problemFromHere(), isHopeless() ? new SearchResult.Unsolvable() : found));
            return;
        }
        Move move = distances != null
                ? distances.bestMove(position, board.game().counts().last()).orElseThrow()
                : solutionThrough(position)
                        .map(line -> line.move(line.indexOf(position)))
                        .orElseThrow();
        board.showHint(move);
        board.say(Phrase.of(
                left(position).isEmpty() ? "hint.quick" : isTooBig() ? "hint.searched" : "hint.shown",
                board.puzzle().wording().describe(move)));
    }
}

package hakoiri.ui.board;

import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Progress;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Hints and "moves left". It asks for distances only once one of the two is wanted. */
public final class Hints {
    /** Whether moves left are counted, or what is known of them, has changed. */
    public final Signal<Hints> changed = new Signal<>();

    private final BoardModel board;
    private final DistanceService distances;

    /** How the user's latest search ended. A hint along its solution needs no more work. */
    private final Supplier<Optional<SearchResult>> usersSearch;

    private boolean isHintWanted;
    private boolean isCounting;

    public Hints(
            BoardModel board, DistanceService distances, JobScope jobs, Supplier<Optional<SearchResult>> usersSearch) {
        this.board = board;
        this.distances = distances;
        this.usersSearch = usersSearch;
        distances.mapped.then(this::followMap);
        distances.learned.then(this::work);
        distances.progressed.listen(this::showProgress);
        distances.failed.then(() -> isHintWanted = false);
        jobs.onStop(this::giveUp);
    }

    public void boardMoved() {
        isHintWanted = false;
        distances.cancelSearch();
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
                distances.forgetShortage();
            }
            board.say(Phrase.of(isTooBig() ? "hint.searching" : "hint.mapping"));
            work();
        }
    }

    public boolean isTooBig() {
        return distances.isTooBigToMap();
    }

    public boolean isCounting() {
        return isCounting;
    }

    public void setCounting(boolean on) {
        isCounting = on;
        work();
    }

    public boolean isBusy() {
        return distances.isSearching();
    }

    private void giveUp() {
        if (isHintWanted) {
            isHintWanted = false;
            board.say(Phrase.of("verdict.cancelled"));
        }
    }

    /** The distance from a position to a win, where it is known. */
    public OptionalInt left(Position position) {
        if (distances.map().isPresent()) {
            return distances.map().get().from(position);
        }
        return shortestThrough(position)
                .map(line -> OptionalInt.of(line.length() - line.indexOf(position)))
                .orElse(OptionalInt.empty());
    }

    private Optional<MoveSequence> shortestThrough(Position position) {
        return firstThrough(
                position,
                Stream.concat(Stream.of(distances.found()), usersSearch.get().stream())
                        .filter(outcome -> outcome instanceof SearchResult.Solved solved && solved.optimal()));
    }

    /** A solution through a position: a shortest one if that is known. Any other will do only where no map can be had. */
    private Optional<MoveSequence> solutionThrough(Position position) {
        return shortestThrough(position)
                .or(() -> firstThrough(
                        position,
                        Stream.concat(
                                Stream.of(distances.found()), usersSearch.get().filter(any -> isTooBig()).stream())));
    }

    private static Optional<MoveSequence> firstThrough(Position position, Stream<SearchResult> outcomes) {
        return outcomes.flatMap(outcome -> outcome.found().stream())
                .filter(line -> line.indexOf(position) >= 0)
                .findFirst();
    }

    /** Whether it is proved that the game cannot be won from where it stands. */
    public boolean isHopeless() {
        return distances.map().isPresent()
                ? left(board.position()).isEmpty()
                : distances.found() instanceof SearchResult.Unsolvable;
    }

    /** Gives a hint that is waiting, or starts the search that it or the count of moves left still needs. */
    private void work() {
        boolean isSettled = left(board.position()).isPresent()
                || solutionThrough(board.position()).isPresent()
                || isHopeless()
                || distances.hasSearchedFrom(board.position());
        if (isSettled && isHintWanted) {
            isHintWanted = false;
            giveHint();
        } else if (!isSettled && (isHintWanted || isCounting) && !isBusy()) {
            if (isTooBig()) {
                distances.searchFrom(board.position());
            } else {
                distances.needMap();
            }
        }
        changed.send(this);
    }

    private void followMap() {
        if (!isTooBig()) {
            board.learn(distances.problem(), left(distances.problem().from()));
        } else if (isHintWanted || isCounting) {
            board.say(Phrase.of("hint.searching"));
        }
    }

    private void showProgress(Progress progress) {
        if (isHintWanted) {
            board.say(progress.tablesPercent().isPresent() ? ResultText.effort(progress) : Phrase.of("hint.searching"));
        }
    }

    private Problem problemFromHere() {
        return new Problem(
                board.puzzle(), board.position(), board.game().level().metric());
    }

    private void giveHint() {
        Position position = board.position();
        if (left(position).isEmpty() && solutionThrough(position).isEmpty()) {
            board.say(
                    ResultText.of(problemFromHere(), isHopeless() ? new SearchResult.Unsolvable() : distances.found()));
            return;
        }
        Move move = distances.map().isPresent()
                ? distances
                        .map()
                        .get()
                        .bestMove(position, board.game().counts().last())
                        .orElseThrow()
                : solutionThrough(position)
                        .map(line -> line.move(line.indexOf(position)))
                        .orElseThrow();
        board.showHint(move);
        board.say(Phrase.of(
                left(position).isEmpty() ? "hint.quick" : isTooBig() ? "hint.searched" : "hint.shown",
                board.puzzle().wording().describe(move)));
    }
}

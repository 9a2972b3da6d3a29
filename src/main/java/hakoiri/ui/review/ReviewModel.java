package hakoiri.ui.review;

import hakoiri.play.Review;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.solve.Distances;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.board.DistanceService;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The review of the game on the board, the level's best game or an answer: which move is being looked at, and its replay. */
public final class ReviewModel {
    private static final int REPLAY_MILLIS = 550;

    /** The game under review, its distances or the state of its replay has changed. */
    public final Signal<ReviewModel> changed = new Signal<>();

    private final BoardModel board;
    private final JobScope jobs;
    private final DistanceService ofLevel;
    private final Timer replay;

    /**
     * A game that is reviewed in place of the one on the board.
     *
     * @param problem what it is measured against: an answer may count in another metric than the level, or end on another goal
     * @param verdict what it comes to, if it is somebody's answer
     */
    public record OtherGame(Problem problem, List<Step> steps, Phrase heading, Optional<Phrase> verdict) {}

    private Optional<OtherGame> otherGame = Optional.empty();

    /** The level's, unless the other game has a problem of its own. */
    private DistanceService distances;

    private boolean isOnShow;
    /** Keeps a search that the user has stopped from starting again while the review stays on show. */
    private boolean isStopped;

    private OptionalInt cursor = OptionalInt.empty();
    private boolean wantsLastMistake;

    // The latest review, and what it was made from.
    private @Nullable Review review;
    private List<Object> reviewed = List.of();

    public ReviewModel(BoardModel board, DistanceService ofLevel, JobScope jobs) {
        this.board = board;
        this.ofLevel = ofLevel;
        this.jobs = jobs;
        distances = ofLevel;
        replay = jobs.timer(REPLAY_MILLIS, this::advance);
        ofLevel.learned.then(this::followDistances);
        jobs.onStop(this::stop);
    }

    /** A move of the game ends any replay, and makes a new game to review. */
    public void boardMoved() {
        close();
        followDistances();
    }

    /** Only a review that is on show is worth the work of judging it. */
    public void setOnShow(boolean isShown) {
        isOnShow = isShown;
        isStopped = false;
        if (isShown) {
            ofLevel.needMap();
        } else {
            close();
        }
        followDistances();
    }

    public Review review() {
        List<Step> steps = steps();
        List<Object> source = List.of(problem(), steps, distances());
        if (review == null || !source.equals(reviewed)) {
            review = new Review(problem(), steps, distances());
            reviewed = source;
        }
        return review;
    }

    private List<Step> steps() {
        return otherGame.map(OtherGame::steps).orElseGet(board.game()::path);
    }

    private Problem problem() {
        return distances.problem();
    }

    private Optional<Distances> distances() {
        return distances.along(steps());
    }

    public Phrase heading() {
        return otherGame.map(OtherGame::heading).orElse(Phrase.of("review.chart"));
    }

    /** What an answer comes to, if one is under review. */
    public Optional<Phrase> verdict() {
        return otherGame.flatMap(OtherGame::verdict);
    }

    /** An answer's win is not the player's, so it cannot be taken over. */
    boolean canPlayOn() {
        return cursor().isPresent()
                && !(verdict().isPresent()
                        && board.puzzle().isWon(review().moves().after(cursor().getAsInt())));
    }

    /** How many moves lie before the board on show. Nothing while the player's own board is on show. */
    OptionalInt cursor() {
        return board.preview().isPresent() ? cursor : OptionalInt.empty();
    }

    /** What the review comes to, or why it cannot judge. */
    public Phrase summary() {
        Review shown = review();
        if (shown.moves().length() == 0) {
            return verdict().isPresent() ? Phrase.literal("") : Phrase.of("review.empty");
        }
        if (!shown.isJudged()) {
            if (distances.isMeasuring()) {
                return Phrase.of("review.measuring");
            }
            String unjudged = distances.isSearching() ? "hint.mapping" : "verdict.cancelled";
            return Phrase.of(
                    distances().isPresent()
                            ? "verdict.unsolvable"
                            : distances.isTooBigToMap() && !isStopped ? "review.tooBig" : unjudged);
        }
        if (shown.detours().isEmpty()) {
            return Phrase.of("review.perfect");
        }
        Phrase all = Phrase.of(
                "review.lost", amount(shown.totalLoss()), shown.detours().size());
        return shown.costliest().size() == shown.detours().size()
                ? all
                : Phrase.of(
                        "review.costliest",
                        all,
                        shown.costliest().size(),
                        amount(shown.costliest().stream()
                                .mapToInt(Review.Detour::cost)
                                .sum()));
    }

    private Phrase amount(int length) {
        return board.puzzle().wording().amount(length, problem().metric());
    }

    /** Shows the board before a move, with that move drawn on it or, if it was a mistake, a better one. */
    public void goTo(int move) {
        replay.stop();
        show(move);
    }

    /** The first move of the next of the costliest detours, or with -1 of the one before. */
    OptionalInt detour(int way) {
        int from = cursor().orElse(way > 0 ? -1 : Integer.MAX_VALUE);
        IntStream starts = review().costliest().stream().mapToInt(Review.Detour::first);
        return way > 0
                ? starts.filter(move -> move > from).min()
                : starts.filter(move -> move < from).max();
    }

    /** Takes the game to the board on show. Redo, or undo, comes back. */
    void playOn() {
        if (canPlayOn()) {
            board.goBackTo(review().stepsBefore(cursor().orElseThrow()));
        }
        board.endPreview();
        board.focusWanted.send(board);
    }

    /** Takes the game back to just before its last mistake, as soon as the level has been mapped. */
    public void backToLastMistake() {
        close();
        wantsLastMistake = true;
        ofLevel.needMap();
        followDistances();
        if (wantsLastMistake) {
            board.say(Phrase.of("hint.mapping"));
        }
    }

    /** Replays another game of this level in previews, which leaves the game on the board alone. */
    public void replay(OtherGame game) {
        close();
        otherGame = Optional.of(game);
        if (!game.problem().equals(ofLevel.problem())) {
            distances = new DistanceService(game.problem(), Integer.MAX_VALUE, jobs);
            distances.learned.then(this::followDistances);
            distances.needMap();
        }
        show(0);
        replay.start();
        followDistances();
    }

    public boolean isReplaying() {
        return replay.isRunning();
    }

    void toggleReplay() {
        if (isReplaying()) {
            replay.stop();
            changed.send(this);
        } else {
            replay.start();
            show(cursor().orElse(0) % Math.max(1, review().moves().length()));
        }
    }

    /** Stops a replay, and returns to the game on the board. */
    private void close() {
        replay.stop();
        ofLevel.cancelMeasure();
        if (!distances.equals(ofLevel)) {
            distances.release();
            distances = ofLevel;
        }
        otherGame = Optional.empty();
        cursor = OptionalInt.empty();
        wantsLastMistake = false;
        isStopped = false;
    }

    /** Like {@link #close}, and a search that it ends does not start again by itself. */
    private void stop() {
        boolean staysStopped =
                isStopped || distances.isMeasuring() || (!distances.equals(ofLevel) && distances.isSearching());
        close();
        isStopped = staysStopped;
        // The game on the board is under review again. A job that started now would be cancelled by the same Stop.
        SwingUtilities.invokeLater(this::followDistances);
    }

    /** Has the game measured where its level is too big to map, and carries out a request that waited for distances. */
    private void followDistances() {
        if ((isOnShow || wantsLastMistake) && !isStopped && distances.isTooBigToMap()) {
            distances.measure(steps());
        }
        if (wantsLastMistake && !distances.isSearching() && !distances.isMeasuring()) {
            goToLastMistake();
        }
        changed.send(this);
    }

    private void goToLastMistake() {
        wantsLastMistake = false;
        Review game = review();
        Phrase summary = summary();
        if (game.mistakes().isEmpty()) {
            board.say(summary);
            return;
        }
        int last = game.mistakes().get(game.mistakes().size() - 1);
        board.goBackTo(game.stepsBefore(last));
        board.say(Phrase.of(
                "review.wentBack",
                last + 1,
                board.puzzle().wording().describe(game.moves().move(last))));
    }

    private void advance() {
        int next = cursor().orElse(Integer.MAX_VALUE - 1) + 1;
        if (next >= review().moves().length()) {
            replay.stop();
        }
        if (next <= review().moves().length()) {
            show(next);
        } else {
            changed.send(this);
        }
    }

    private void show(int move) {
        Review shown = review();
        Position position = shown.moves().after(move);
        cursor = OptionalInt.of(move);
        if (move == shown.moves().length()) {
            verdict().ifPresent(board::setMessage);
            board.showPreview(new BoardModel.Preview(position, verdict().orElse(Phrase.of("review.end"))));
            return;
        }
        Move played = shown.moves().move(move);
        Optional<Move> better = shown.betterThan(move);
        Phrase caption =
                Phrase.of("review.move", move + 1, board.puzzle().wording().describe(played));
        caption = better.isEmpty()
                ? caption
                : Phrase.of(
                        "review.better",
                        caption,
                        shown.cost(move),
                        board.puzzle().wording().describe(better.get()));
        board.setMessage(caption);
        board.showPreview(
                new BoardModel.Preview(position, caption, Optional.of(isReplaying() ? played : better.orElse(played))));
    }
}

package hakoiri.answers.judge;

import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Problem;
import hakoiri.text.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an answer comes to.
 *
 * @param problem what it was judged against, which for tiles may have another goal than the level's
 * @param game its legal moves, up to the first that is not
 * @param line of the first move that is illegal or could not be read or followed, or else 0
 * @param reason why that is so
 * @param notes how the answer was read, where that had to be guessed
 * @param games how many games the file holds, of which this is the best
 */
public record AnswerVerdict(
        Status status, Problem problem, Played game, int line, Optional<Phrase> reason, List<Phrase> notes, int games) {
    AnswerVerdict(Status status, Problem problem, Played game, int line, Optional<Phrase> reason) {
        this(status, problem, game, line, reason, List.of(), 1);
    }

    /** From best to worst. */
    public enum Status {
        WINS,
        /** It rightly says that there is no solution. */
        UNSOLVABLE,
        /** It has too many readings to follow, or says that there is no solution and the solver cannot tell. */
        LIMIT,
        UNFINISHED,
        ILLEGAL,
        /** It wrongly says that there is no solution. */
        GAVE_UP,
        UNREADABLE;

        /** The name in JSON and CSV. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public Phrase phrase() {
            return Phrase.of("answer.status." + id());
        }
    }

    /** The shorter of two wins is better, and of two others with the same status the one that came farther. */
    public static final Comparator<AnswerVerdict> BEST_FIRST = Comparator.comparing(AnswerVerdict::status)
            .thenComparingInt(verdict ->
                    verdict.wins() ? verdict.length() : -verdict.counts().steps());

    /** A verdict on a file as a whole, or on a line of it, before any move. */
    public static AnswerVerdict of(Status status, Problem problem, int line, Phrase reason) {
        return new AnswerVerdict(status, problem, Played.nothing(problem.from()), line, Optional.of(reason));
    }

    public static AnswerVerdict unreadable(Problem problem, int line, Phrase reason) {
        return of(Status.UNREADABLE, problem, line, reason);
    }

    public AnswerVerdict withNotes(List<Phrase> more) {
        return new AnswerVerdict(
                status,
                problem,
                game,
                line,
                reason,
                Stream.concat(notes.stream(), more.stream()).toList(),
                games);
    }

    public AnswerVerdict among(int allGames) {
        return new AnswerVerdict(status, problem, game, line, reason, notes, allGames);
    }

    /** The same legal moves, but with a line that was not understood. */
    public AnswerVerdict unreadableAt(int at, Phrase why) {
        return new AnswerVerdict(Status.UNREADABLE, problem, game, at, Optional.of(why), List.of(), games);
    }

    public boolean wins() {
        return status == Status.WINS;
    }

    /** Whether every move is legal, so that its counts mean something. */
    public boolean isLegal() {
        return status == Status.WINS || status == Status.UNFINISHED;
    }

    public Counts counts() {
        return game.counts();
    }

    /** In the problem's metric. */
    public int length() {
        return counts().in(problem.metric());
    }

    /** The reason, after its line if it has one. */
    public Optional<Phrase> placedReason() {
        return reason.map(why -> line == 0 ? why : Phrase.of("answer.atLine", line, why));
    }

    /** The reason and the notes, as far as there are any. */
    public Optional<Phrase> remarks() {
        if (notes.isEmpty()) {
            return placedReason();
        }
        Phrase how = Phrase.joined(notes);
        return Optional.of(
                placedReason().map(why -> Phrase.of("answer.noted", why, how)).orElse(Phrase.of("inferred", how)));
    }
}

package hakoiri.answers.judge;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays an answer by the rule book, one claim at a time. Where a claim can mean several pieces, it follows every reading at
 * once. Readings that have come to the same board have the same future, so only the shortest of them is kept.
 */
public final class Judge {
    private static final int MOST_READINGS_AT_ONCE = 10_000;
    /** How many tries of a piece may be spent on readings besides the first, in all. */
    private static final long MOST_EXTRA_TRIES = 30_000_000;

    /** Up to so many readings and claims, like pieces keep their identities, in case a later move picks one by its number. */
    private static final int MOST_READINGS_KEPT_APART = 100;

    private static final int MOST_CLAIMS_KEPT_APART = 1_000;

    private final Task task;
    private final Problem problem;

    /** The same number for pieces that have one name and are interchangeable. */
    private final IntUnaryOperator groupOf;

    private List<Played> readings;
    private int claims;
    private long extraTries;
    private boolean mergesLikePieces;
    private @Nullable AnswerVerdict limit;

    public Judge(Task task, IntUnaryOperator groupOf) {
        this.task = task;
        this.groupOf = groupOf;
        problem = task.problem();
        readings = List.of(Played.nothing(problem.from()));
    }

    /** Another judge that goes on from the same point. */
    public Judge copy() {
        Judge copy = new Judge(task, groupOf);
        copy.readings = readings;
        copy.claims = claims;
        copy.extraTries = extraTries;
        copy.mergesLikePieces = mergesLikePieces;
        copy.limit = limit;
        return copy;
    }

    /** Makes the move, if it is legal in any reading. If it is not, nothing changes. */
    public boolean accepts(Claim claim) {
        if (limit != null) {
            return true;
        }
        claims++;
        extraTries += (readings.size() - 1L) * claim.breadth();
        mergesLikePieces |= readings.size() > (claims > MOST_CLAIMS_KEPT_APART ? 1 : MOST_READINGS_KEPT_APART);
        List<Played> next = after(claim);
        // A reading that was merged with another might have allowed the move, so its refusal would prove nothing.
        boolean isUnproved = next.isEmpty() && mergesLikePieces && claim.tellsLikePiecesApart();
        if (next.size() > MOST_READINGS_AT_ONCE || extraTries > MOST_EXTRA_TRIES || isUnproved) {
            limit = stopped(AnswerVerdict.Status.LIMIT, shortest(readings), claim, Phrase.of("answer.tooManyReadings"));
        } else if (!next.isEmpty()) {
            readings = next;
        }
        return limit != null || !next.isEmpty();
    }

    private List<Played> after(Claim claim) {
        List<Played> next = new ArrayList<>();
        Map<List<Long>, Integer> indexes = new HashMap<>();
        for (int i = 0; i < readings.size() && next.size() <= MOST_READINGS_AT_ONCE; i++) {
            task.control().checkStop();
            Played reading = readings.get(i);
            List<Claim.Way> ways = claim.waysFrom(reading.board());
            for (Claim.Way way : ways) {
                if (reading.hasLeft() && !way.move().path().isEmpty()) {
                    continue;
                }
                Played longer = reading.then(way);
                Integer known = readings.size() == 1 && ways.size() == 1
                        ? null
                        : indexes.putIfAbsent(futureOf(longer), next.size());
                if (known == null) {
                    next.add(longer);
                } else if (lengthOf(longer) < lengthOf(next.get(known))) {
                    next.set(known, longer);
                }
            }
        }
        return next;
    }

    /** All that matters for the moves to come: which group stands where, and the step that could be gone on with. */
    private List<Long> futureOf(Played reading) {
        Position board = reading.board();
        List<Long> future = new ArrayList<>();
        for (int piece = 0; piece < board.pieces(); piece++) {
            future.add(placed(piece, board));
        }
        Collections.sort(future);
        future.add(reading.hasLeft() ? 1L : 0L);
        Step last = reading.counts().last();
        if (last != null) {
            future.addAll(
                    List.of(placed(last.piece(), board), (long) last.direction().letter()));
        }
        return future;
    }

    private long placed(int piece, Position board) {
        return (long) (mergesLikePieces ? groupOf.applyAsInt(piece) : piece) << Integer.SIZE | board.placeOf(piece);
    }

    private boolean hasMoved() {
        return readings.get(0).counts().steps() > 0;
    }

    /** The verdict if the answer ends here. */
    public AnswerVerdict verdict() {
        if (limit != null) {
            return limit;
        }
        Optional<AnswerVerdict> win = win(problem);
        for (Map.Entry<String, Problem> other : task.otherGoals().entrySet()) {
            if (win.isEmpty() && hasMoved()) {
                win = win(other.getValue())
                        .map(verdict -> verdict.withNotes(List.of(Phrase.of("answer.note.goal", other.getKey()))));
            }
        }
        return win.orElseGet(() -> new AnswerVerdict(
                AnswerVerdict.Status.UNFINISHED,
                problem,
                shortest(readings),
                0,
                Optional.of(Phrase.of("answer.notWon"))));
    }

    private Optional<AnswerVerdict> win(Problem aim) {
        return readings.stream()
                .filter(reading -> aim.puzzle().isWon(reading.board()))
                .min(Comparator.comparing(this::lengthOf))
                .map(reading -> new AnswerVerdict(AnswerVerdict.Status.WINS, aim, reading, 0, Optional.empty()));
    }

    /** The verdict on a claim that was not {@linkplain #accepts accepted}. */
    public AnswerVerdict illegal(Claim claim) {
        AnswerVerdict before = verdict();
        Played reading = before.game();
        Phrase why = reading.hasLeft() ? Phrase.of("answer.hasLeft") : claim.whyIllegal(reading.board());
        Phrase length = problem.puzzle().wording().amount(lengthOf(reading), problem.metric());
        return stopped(
                AnswerVerdict.Status.ILLEGAL,
                reading,
                claim,
                before.wins() ? Phrase.of("answer.afterWin", why, length) : why);
    }

    private AnswerVerdict stopped(AnswerVerdict.Status status, Played reading, Claim claim, Phrase reason) {
        return new AnswerVerdict(status, problem, reading, claim.line(), Optional.of(reason));
    }

    private int lengthOf(Played reading) {
        return reading.counts().in(problem.metric());
    }

    private Played shortest(List<Played> some) {
        return Collections.min(some, Comparator.comparing(this::lengthOf));
    }
}

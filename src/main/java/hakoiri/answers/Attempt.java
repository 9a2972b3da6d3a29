package hakoiri.answers;

import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Judge;
import hakoiri.answers.judge.Task;
import hakoiri.answers.moves.Convention;
import hakoiri.answers.moves.Interpretation;
import hakoiri.answers.moves.NotUnderstood;
import hakoiri.answers.moves.WrittenMove;
import hakoiri.text.Phrase;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One game of a file, played as its moves come in, under every set of conventions that they leave open. Each reading gets every
 * move, so none can gain by losing one.
 */
final class Attempt {
    /** The game under one set of conventions. */
    private static final class Replay {
        final Set<Convention> conventions;
        final Judge judge;

        @Nullable
        AnswerVerdict fault;

        Replay(Set<Convention> conventions, Judge judge, @Nullable AnswerVerdict fault) {
            this.conventions = conventions;
            this.judge = judge;
            this.fault = fault;
        }

        Replay with(Convention convention) {
            Set<Convention> more = EnumSet.of(convention);
            more.addAll(conventions);
            return new Replay(more, judge.copy(), fault);
        }

        AnswerVerdict verdict() {
            return fault != null ? fault : judge.verdict();
        }
    }

    /** Of readings that are not understood, the one that came farthest says why. */
    private static final Comparator<AnswerVerdict> BEST_FIRST = Comparator.comparing(AnswerVerdict::status)
            .thenComparingInt(verdict -> verdict.status() == AnswerVerdict.Status.UNREADABLE ? -verdict.line() : 0)
            .thenComparing(AnswerVerdict.BEST_FIRST);

    private final Task task;
    private final int firstLine;
    private final Set<Convention.Question> asked = EnumSet.noneOf(Convention.Question.class);
    private List<Replay> replays;
    private int moves;
    private int doubtLine;
    private @Nullable Phrase doubt;

    Attempt(Task task, IntUnaryOperator groups, int firstLine) {
        this.task = task;
        this.firstLine = firstLine;
        replays = List.of(new Replay(EnumSet.noneOf(Convention.class), new Judge(task, groups), null));
    }

    void play(int line, WrittenMove move) {
        for (Convention.Question question : move.questions()) {
            if (asked.add(question)) {
                replays = replays.stream()
                        .flatMap(replay -> question.answers().stream().map(replay::with))
                        .toList();
            }
        }
        for (Replay replay : replays) {
            if (replay.fault == null || replay.fault.status() != AnswerVerdict.Status.UNREADABLE) {
                play(replay, line, move);
            }
        }
        moves++;
    }

    /** Moves after an illegal one are still read, since "illegal" also says that the whole game was understood. */
    private void play(Replay replay, int line, WrittenMove move) {
        try {
            for (Claim claim : move.meaning(new Interpretation(task, replay.conventions, line, moves))) {
                if (replay.fault == null && !replay.judge.accepts(claim)) {
                    replay.fault = replay.judge.illegal(claim);
                }
            }
        } catch (NotUnderstood unknown) {
            replay.fault = replay.verdict().unreadableAt(line, unknown.reason());
        }
    }

    /** From this line on, the moves may not be those that were meant. They can still win, but cannot be blamed. */
    void doubt(int line, Phrase reason) {
        if (doubt == null) {
            doubtLine = line;
            doubt = reason;
        }
    }

    int firstLine() {
        return firstLine;
    }

    int moves() {
        return moves;
    }

    /** The verdict of the best reading, with a note for each of its conventions that is worth telling. */
    AnswerVerdict verdict() {
        Replay best = Collections.min(replays, Comparator.comparing(Replay::verdict, BEST_FIRST));
        AnswerVerdict verdict = best.verdict();
        boolean isUnproved = verdict.status() == AnswerVerdict.Status.UNFINISHED
                || (verdict.status() == AnswerVerdict.Status.ILLEGAL && verdict.line() >= doubtLine);
        if (doubt != null && isUnproved) {
            return verdict.unreadableAt(doubtLine, doubt);
        }
        return verdict.status() == AnswerVerdict.Status.UNREADABLE
                ? verdict
                : verdict.withNotes(best.conventions.stream()
                        .flatMap(convention -> convention.note().stream())
                        .toList());
    }
}

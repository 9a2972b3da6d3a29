package hakoiri.answers;

import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.answers.judge.Task;
import hakoiri.answers.moves.WrittenMove;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Moves of one kind, played both as one game and as a game for each run of them. */
final class Runs {
    /** The verdict on a run, and the line on which that begins. */
    record Run(int line, AnswerVerdict verdict) {}

    /** Some runs: how many they are, the best one, and the first few, which is all that a report needs. */
    static final class Tally {
        static final int MOST_KEPT = 12;

        final List<Run> first = new ArrayList<>();
        int count;

        @Nullable
        Run bestWin;

        void add(Run run) {
            count++;
            if (first.size() < MOST_KEPT) {
                first.add(run);
            }
            if (run.verdict().wins()
                    && (bestWin == null
                            || run.verdict().length() < bestWin.verdict().length())) {
                bestWin = run;
            }
        }
    }

    /** The runs of one move, which beside grids are captions. */
    final Tally singles = new Tally();

    final Tally lists = new Tally();

    private final Task task;
    private final IntUnaryOperator groups;
    private @Nullable Attempt whole;

    /** The run in hand. The first run is the whole game so far, and is played only once. */
    private @Nullable Attempt run;

    private int begun;

    Runs(Task task, IntUnaryOperator groups) {
        this.task = task;
        this.groups = groups;
    }

    /** Begins a run on this line, unless one is under way. */
    void begin(int line) {
        if (run == null) {
            begun++;
            run = new Attempt(task, groups, line);
            whole = whole == null ? run : whole;
        }
    }

    void play(int line, WrittenMove move) {
        begin(line);
        forEach(attempt -> attempt.play(line, move));
    }

    void doubt(int line, Phrase reason) {
        forEach(attempt -> attempt.doubt(line, reason));
    }

    private void forEach(Consumer<Attempt> action) {
        if (whole != null) {
            action.accept(whole);
        }
        if (run != null && run != whole) {
            action.accept(run);
        }
    }

    /** Ends the run in hand, which is a game if it passes the test. */
    void end(BiPredicate<AnswerVerdict, Integer> isGame) {
        if (run != null) {
            AnswerVerdict verdict = run.verdict();
            if (isGame.test(verdict, run.moves())) {
                (run.moves() > 1 ? lists : singles).add(new Run(run.firstLine(), verdict));
            }
            run = null;
        }
    }

    void end() {
        end((verdict, moves) -> true);
    }

    /** Forgets the run in hand. If it is the first, it is no part of the whole game either. */
    void discard() {
        whole = run == whole ? null : whole;
        run = null;
    }

    /** How many moves there are in all. */
    int moves() {
        return whole == null ? 0 : whole.moves();
    }

    boolean isOneRun() {
        return begun == 1;
    }

    Optional<AnswerVerdict> asOneGame() {
        return Optional.ofNullable(whole).map(Attempt::verdict);
    }
}

package hakoiri.cli;

import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.audit.Report;
import hakoiri.solve.SolveStatus;

/** What the process tells its caller. Over several boards, the highest counts. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int UNSOLVABLE = 1;
    public static final int BAD_INPUT = 2;
    public static final int LIMIT = 3;
    /** A fault in the program, which must not pass for any of the above. The number is that of sysexits.h. */
    public static final int FAULT = 70;

    private ExitStatus() {}

    /** A wrong answer has the status of a board that cannot be won. */
    static int of(AnswerVerdict verdict) {
        return switch (verdict.status()) {
            case WINS, UNSOLVABLE -> DONE;
            case LIMIT -> LIMIT;
            case UNFINISHED, ILLEGAL, GAVE_UP, UNREADABLE -> UNSOLVABLE;
        };
    }

    static int of(Report report) {
        return switch (report.status()) {
            case SOUND, WASTEFUL -> DONE;
            case UNDECIDED, LIMIT -> LIMIT;
            case UNFINISHED, SUSPECT, FAULTY, UNREADABLE -> UNSOLVABLE;
        };
    }

    static int of(SolveStatus status) {
        return switch (status) {
            case SOLVED -> DONE;
            case UNSOLVABLE -> UNSOLVABLE;
            case LIMIT -> LIMIT;
        };
    }
}

package hakoiri.testing;

import hakoiri.answers.Checker;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import java.util.List;

/** Judges answers in tests. */
public final class Answers {
    private Answers() {}

    public static Checker checkerOf(Level level) {
        return checkerOf(new Entry.Reading(level, List.of()));
    }

    public static Checker checkerOf(Entry.Reading level) {
        return new Checker(level, level.level().metric(), new SearchControl());
    }

    /** A slash stands for the end of a line. */
    public static Checker checkerOf(String level) {
        try {
            return checkerOf(
                    LevelImporter.read("level", level.replace('/', '\n')).get(0).read());
        } catch (InputError error) {
            throw new AssertionError(error);
        }
    }

    public static AnswerVerdict check(Checker checker, String answer) {
        return checker.check(
                HandIn.of("a.txt", answer), problem -> Solver.solve(Plan.usual(problem), new SearchControl()));
    }

    public static String remarksOf(AnswerVerdict verdict) {
        return verdict.remarks().map(Boards.ENGLISH::get).orElse("");
    }
}

package hakoiri.ui.board;

import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.ui.kit.BackgroundJob;
import java.util.OptionalInt;
import javax.swing.Timer;

/** Checks a level's par by a short search in the background, since a file may claim anything or nothing. */
public final class ParCheck {
    /** It waits so that it does not slow the window's start, nor run for each level that is only paged past. */
    private static final int DELAY_MILLIS = 900;

    private final BoardModel board;
    private final BackgroundJob job = new BackgroundJob();
    private final Timer delay = new Timer(DELAY_MILLIS, event -> search());

    public ParCheck(BoardModel board) {
        this.board = board;
        delay.setRepeats(false);
        delay.start();
    }

    /** A win needs the true par at once. */
    public void hurry() {
        if (delay.isRunning()) {
            delay.stop();
            search();
        }
    }

    public void cancel() {
        delay.stop();
        job.cancel();
    }

    private void search() {
        Problem problem = board.game().level().problem();
        Plan plan = Plan.usual(problem).onThreads(1);
        SearchControl control = new SearchControl(Hints.timeOutFor(plan));
        job.start(
                control,
                () -> Solver.solve(plan, control),
                outcome -> {
                    if (outcome instanceof SearchResult.Solved solved) {
                        board.learn(problem, OptionalInt.of(solved.solution().length()));
                    } else if (!(outcome instanceof SearchResult.Limited limited)
                            || board.par().orElse(0) < limited.atLeast()) {
                        // There is no solution, or none as short as the file says.
                        board.learn(problem, OptionalInt.empty());
                    }
                },
                fault -> board.say(BackgroundJob.describe(fault)));
    }
}

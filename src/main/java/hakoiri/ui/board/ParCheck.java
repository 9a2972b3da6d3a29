package hakoiri.ui.board;

import hakoiri.solve.SearchResult;
import hakoiri.ui.kit.JobScope;
import java.util.OptionalInt;
import javax.swing.Timer;

/** Checks a level's par by a short search in the background, since a file may claim anything or nothing. */
public final class ParCheck {
    /** It waits so that it does not slow the window's start, nor run for each level that is only paged past. */
    private static final int DELAY_MILLIS = 900;

    private final BoardModel board;
    private final DistanceService distances;
    private final Timer delay;

    public ParCheck(BoardModel board, DistanceService distances, JobScope jobs) {
        this.board = board;
        this.distances = distances;
        delay = jobs.automaticTimer(DELAY_MILLIS, this::search);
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

    private void search() {
        distances.checkStart(outcome -> {
            if (outcome instanceof SearchResult.Solved solved) {
                board.learn(
                        distances.problem(), OptionalInt.of(solved.solution().length()));
            } else if (!(outcome instanceof SearchResult.Limited limited)
                    || board.par().orElse(0) < limited.atLeast()) {
                // There is no solution, or none as short as the file says.
                board.learn(distances.problem(), OptionalInt.empty());
            }
        });
    }
}

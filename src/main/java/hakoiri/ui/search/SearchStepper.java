package hakoiri.ui.search;

import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.settings.Preferences;
import javax.swing.Timer;

/** The controls with which a search is watched: run at a speed, pause, step either way, and start again. */
public final class SearchStepper {
    /** The speed at which the search is not held back at all. */
    public static final int FLAT_OUT = 9;

    private static final int[] BOARDS_A_SECOND = {1, 2, 4, 8, 20, 50, 200, 2000, 20_000};
    private static final int USUAL_SPEED = 1;
    private static final int SHORTEST_DELAY_MILLIS = 40;

    /** The speed has changed, or the search has begun to go on by itself. */
    public final Signal<SearchStepper> changed = new Signal<>();

    private final BoardModel board;
    private final SearchModel search;
    private final WatchedSearch watched;
    private final Preferences preferences;
    private final Timer timer;

    public SearchStepper(BoardModel board, SearchModel search, JobScope jobs, Preferences preferences) {
        this.board = board;
        this.search = search;
        this.preferences = preferences;
        watched = search.watched();
        timer = jobs.timer(0, this::advance);
        // The timer belongs to the run that it was started for.
        watched.begun.then(timer::stop);
        watched.changed.then(() -> {
            if (!watched.canBePaced()) {
                timer.stop();
            }
        });
    }

    /** From 0 to {@link #FLAT_OUT}. */
    public int speed() {
        return Math.min(FLAT_OUT, preferences.searchSpeed(USUAL_SPEED));
    }

    public Phrase describeSpeed() {
        return speed() == FLAT_OUT ? Phrase.of("speed.flatOut") : Phrase.of("speed.boards", BOARDS_A_SECOND[speed()]);
    }

    public void setSpeed(int speed) {
        if (speed != speed()) {
            boolean wasGoing = isGoing();
            preferences.setSearchSpeed(speed);
            if (wasGoing) {
                run();
            }
            changed.send(this);
        }
    }

    /** Whether the search goes on by itself. */
    public boolean isGoing() {
        return timer.isRunning() || watched.runsFreely();
    }

    /** Whether the steps come too fast for an eye to follow each. */
    public boolean isFast() {
        return isGoing() && (!timer.isRunning() || BOARDS_A_SECOND[speed()] > 20);
    }

    public void toggleRun() {
        if (isGoing()) {
            command(PaceCommand.PAUSE);
        } else {
            run();
        }
    }

    /** Expands one more board. A search that is going on by itself pauses instead. */
    public void stepBoard() {
        if (isGoing()) {
            command(PaceCommand.PAUSE);
        } else if (!staysAtEnd()) {
            command(PaceCommand.runTo(watched.step() + 1));
        }
    }

    public void stepDepth() {
        if (!staysAtEnd()) {
            command(PaceCommand.ONE_DEPTH);
        }
    }

    public boolean canStepBack() {
        return watched.previousStep() >= 0;
    }

    public void stepBack() {
        watched.stepBack();
    }

    /** Begins again from the player's board, with only the start in the frontier. */
    public void startOver() {
        search.startOver(PaceCommand.WAIT_AT_START);
    }

    /** One press too many must not wipe out the picture that a class is looking at. */
    private boolean staysAtEnd() {
        if (search.hasRunItsCourse()) {
            board.say(Phrase.of("step.ended"));
        }
        return search.hasRunItsCourse();
    }

    private void run() {
        if (speed() == FLAT_OUT) {
            command(PaceCommand.RUN);
            // The last step's board and sentence would be out of date at once.
            board.endPreview();
            board.say(Phrase.of("step.flatOut"));
            return;
        }
        // A search that runs freely has no known step to count from until it has paused.
        if (watched.runsFreely()) {
            command(PaceCommand.PAUSE);
        } else {
            command(PaceCommand.runTo(watched.step() + 1));
        }
        timer.setDelay(Math.max(SHORTEST_DELAY_MILLIS, 1000 / BOARDS_A_SECOND[speed()]));
        timer.setInitialDelay(timer.getDelay());
        timer.restart();
        changed.send(this);
    }

    private void advance() {
        if (search.isPaused()) {
            long steps = Math.max(1, Math.round(BOARDS_A_SECOND[speed()] * timer.getDelay() / 1000.0));
            search.pace(PaceCommand.runTo(watched.step() + steps));
        }
    }

    private void command(PaceCommand command) {
        timer.stop();
        search.pace(command);
    }
}

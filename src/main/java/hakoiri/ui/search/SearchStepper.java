package hakoiri.ui.search;

import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.settings.Preferences;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.Timer;

/** The controls with which a search, or two side by side, are watched: run at a speed, pause, step either way, and start again. */
public final class SearchStepper {
    /** The speed at which the search is not held back at all. */
    public static final int FLAT_OUT = 9;

    private static final int[] BOARDS_A_SECOND = {1, 2, 4, 8, 20, 50, 200, 2000, 20_000};
    private static final int USUAL_SPEED = 1;
    private static final int SHORTEST_DELAY_MILLIS = 40;

    /** The speed has changed, or the search has begun to go on by itself. */
    public final Signal<SearchStepper> changed = new Signal<>();

    private final BoardModel board;
    private final SearchGroup group;
    private final Preferences preferences;
    private final Timer timer;

    public SearchStepper(BoardModel board, SearchGroup group, JobScope jobs, Preferences preferences) {
        this.board = board;
        this.group = group;
        this.preferences = preferences;
        timer = jobs.timer(0, this::advance);
        for (WatchedSearch member : group.members()) {
            // The timer belongs to the run that it was started for.
            member.begun.then(timer::stop);
            member.changed.then(() -> {
                if (!any(WatchedSearch::canBePaced)) {
                    timer.stop();
                }
            });
        }
    }

    private boolean any(Predicate<WatchedSearch> test) {
        return group.members().stream().anyMatch(test);
    }

    /** From 0 to {@link #FLAT_OUT}. */
    public int speed() {
        return Math.min(FLAT_OUT, preferences.searchSpeed(USUAL_SPEED));
    }

    public Phrase describeSpeed() {
        return speed() == FLAT_OUT ? Phrase.of("speed.flatOut") : Phrase.of("speed.boards", BOARDS_A_SECOND[speed()]);
    }

    /** How long each move of a solution takes at this speed. Moves that came any faster could not be seen. */
    int millisPerMove() {
        return Math.max(SHORTEST_DELAY_MILLIS, 1000 / BOARDS_A_SECOND[Math.min(speed(), FLAT_OUT - 1)]);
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
        return timer.isRunning() || any(WatchedSearch::runsFreely);
    }

    /** Whether the steps come too fast for an eye to follow each. */
    public boolean isFast() {
        return isGoing() && (!timer.isRunning() || BOARDS_A_SECOND[speed()] > 20);
    }

    public void toggleRun() {
        if (isGoing()) {
            command(member -> PaceCommand.PAUSE);
        } else {
            run();
        }
    }

    /** Expands one more board. A search that is going on by itself pauses instead. */
    public void stepBoard() {
        if (isGoing()) {
            command(member -> PaceCommand.PAUSE);
        } else if (!staysAtEnd()) {
            command(member -> PaceCommand.runTo(member.step() + 1));
        }
    }

    public void stepDepth() {
        if (!staysAtEnd()) {
            command(member -> PaceCommand.ONE_DEPTH);
        }
    }

    public boolean canStepBack() {
        return any(member -> member.previousStep() >= 0);
    }

    /** A search that ended sooner than the other waits until that has come back to the same step. */
    public void stepBack() {
        long latest = group.members().stream()
                .mapToLong(WatchedSearch::previousStep)
                .max()
                .orElseThrow();
        group.members().stream()
                .filter(member -> member.previousStep() == latest)
                .toList()
                .forEach(WatchedSearch::stepBack);
    }

    /** Begins again from the player's board, with only the start in the frontier. */
    public void startOver() {
        group.startOver(PaceCommand.WAIT_AT_START);
    }

    /** One press too many must not wipe out the picture that a class is looking at. */
    private boolean staysAtEnd() {
        if (group.hasRunItsCourse()) {
            board.say(Phrase.of("step.ended"));
        }
        return group.hasRunItsCourse();
    }

    private void run() {
        if (speed() == FLAT_OUT) {
            command(member -> PaceCommand.RUN);
            // The last step's board and sentence would be out of date at once.
            board.endPreview();
            board.say(Phrase.of("step.flatOut"));
            return;
        }
        // A search that runs freely has no known step to count from until it has paused.
        if (any(WatchedSearch::runsFreely)) {
            command(member -> PaceCommand.PAUSE);
        } else {
            command(member -> PaceCommand.runTo(member.step() + 1));
        }
        if (!any(WatchedSearch::canBePaced)) {
            return;
        }
        timer.setDelay(millisPerMove());
        timer.setInitialDelay(timer.getDelay());
        timer.restart();
        changed.send(this);
    }

    private void advance() {
        if (!any(member -> member.canBePaced() && member.state() != WatchedSearch.State.PAUSED)) {
            long steps = Math.max(1, Math.round(BOARDS_A_SECOND[speed()] * timer.getDelay() / 1000.0));
            pace(member -> PaceCommand.runTo(member.step() + steps));
        }
    }

    private void command(Function<WatchedSearch, PaceCommand> commandFor) {
        timer.stop();
        pace(commandFor);
    }

    /** Commands each search that can obey, or new ones if there is none. */
    private void pace(Function<WatchedSearch, PaceCommand> commandFor) {
        List<WatchedSearch> live =
                group.members().stream().filter(WatchedSearch::canBePaced).toList();
        if (live.isEmpty()) {
            group.startOver(commandFor.apply(group.members().get(0)));
        }
        live.forEach(member -> member.pace(commandFor.apply(member)));
    }
}

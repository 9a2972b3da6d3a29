package hakoiri.ui.search;

import hakoiri.search.watch.Pacer;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.settings.Preferences;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javax.swing.Timer;

/** The controls with which a search is watched: run at a speed, pause, step either way, and start again. */
public final class SearchStepper {
    /** The speed at which the search is not held back at all. */
    public static final int FLAT_OUT = 9;

    private static final int[] BOARDS_A_SECOND = {1, 2, 4, 8, 20, 50, 200, 2000, 20_000};
    private static final int USUAL_SPEED = 1;
    private static final int SHORTEST_DELAY_MILLIS = 40;

    private final BoardModel board;
    private final SearchModel search;
    private final Preferences preferences;
    private final Timer timer = new Timer(0, event -> advance());

    /** The step at which the search was last told to stop. Presses that come faster than the steps count from here. */
    private OptionalLong ordered = OptionalLong.empty();

    /** The run that {@link #ordered} and the timer belong to. */
    private Optional<SearchRun> commanded = Optional.empty();

    public SearchStepper(BoardModel board, SearchModel search, Preferences preferences) {
        this.board = board;
        this.search = search;
        this.preferences = preferences;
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
            board.announceChange();
        }
    }

    /** Whether the search goes on by itself. */
    public boolean isGoing() {
        return search.canBePaced()
                && (isTimed() || (!search.isPaused() && ordered().isEmpty()));
    }

    /** Whether the steps come too fast for an eye to follow each. */
    public boolean isFast() {
        return isGoing() && (!isTimed() || BOARDS_A_SECOND[speed()] > 20);
    }

    public void toggleRun() {
        if (isGoing()) {
            command(Pacer::pause);
        } else {
            run();
        }
    }

    /** Expands one more board. A search that is going on by itself pauses instead. */
    public void stepBoard() {
        if (isGoing()) {
            command(Pacer::pause);
        } else if (!staysAtEnd()) {
            goTo(currentStep() + 1);
        }
    }

    public void stepDepth() {
        if (!staysAtEnd()) {
            command(Pacer::runOneDepth);
        }
    }

    public boolean canStepBack() {
        return previousStep() >= 0;
    }

    public void stepBack() {
        long step = previousStep();
        if (step >= 0) {
            timer.stop();
            search.replayTo(step);
            remember(OptionalLong.of(step));
        }
    }

    /** Begins again from the player's board, with only the start in the frontier. */
    public void startOver() {
        timer.stop();
        search.startOver(Pacer::pause);
        remember(OptionalLong.of(0));
    }

    public void stop() {
        timer.stop();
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
            command(Pacer::run);
            // The last step's board and sentence would be out of date at once.
            board.endPreview();
            board.say(Phrase.of("step.flatOut"));
            return;
        }
        // A search that runs freely has no known step to count from until it has paused.
        if (search.canBePaced() && !search.isPaused() && ordered().isEmpty()) {
            command(Pacer::pause);
        } else {
            goTo(currentStep() + 1);
        }
        timer.setDelay(Math.max(SHORTEST_DELAY_MILLIS, 1000 / BOARDS_A_SECOND[speed()]));
        timer.setInitialDelay(timer.getDelay());
        timer.restart();
        board.announceChange();
    }

    private void advance() {
        if (!search.canBePaced() || !isTimed()) {
            timer.stop();
        } else if (search.isPaused()) {
            long next = currentStep() + Math.max(1, Math.round(BOARDS_A_SECOND[speed()] * timer.getDelay() / 1000.0));
            ordered = OptionalLong.of(next);
            search.pace(pacer -> pacer.runTo(next));
        }
    }

    private void goTo(long step) {
        timer.stop();
        ordered = OptionalLong.of(step);
        search.pace(pacer -> pacer.runTo(step));
        remember(OptionalLong.of(step));
    }

    private void command(Consumer<Pacer> order) {
        timer.stop();
        search.pace(order);
        remember(OptionalLong.empty());
    }

    private void remember(OptionalLong step) {
        ordered = step;
        commanded = search.run();
        board.announceChange();
    }

    private boolean isTimed() {
        return timer.isRunning() && commanded.equals(search.run());
    }

    private OptionalLong ordered() {
        return commanded.equals(search.run()) ? ordered : OptionalLong.empty();
    }

    /** The step that the search is at or is on its way to, or 0 if the next command starts a new search. */
    private long currentStep() {
        if (!search.canBePaced()) {
            return 0;
        }
        return ordered().orElse(search.snapshot().map(SearchSnapshot::step).orElse(0L));
    }

    private long previousStep() {
        if (search.canBePaced()) {
            return currentStep() - 1;
        }
        // A search that fails ends by finding its frontier empty, which comes after its last step.
        return search.snapshot()
                .map(ended -> {
                    boolean endedAfterStep = ended.last()
                            .filter(step -> !step.foundGoal() && ended.waiting() == 0)
                            .isPresent();
                    return endedAfterStep ? ended.step() : ended.step() - 1;
                })
                .orElse(-1L);
    }
}

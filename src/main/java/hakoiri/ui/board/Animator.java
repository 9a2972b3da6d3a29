package hakoiri.ui.board;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * Animates steps that the game has already made, so input never waits for an animation. The more steps are queued, the
 * faster they play. The timer runs only while something moves.
 */
public final class Animator {
    private static final int FRAME_MILLIS = 12;
    private static final double STEP_SECONDS = 0.1;
    private static final double NUDGE_SECONDS = 0.16;
    private static final double NUDGE_CELLS = 0.06;
    private static final double WIN_SECONDS = 0.7;
    private static final double DEPARTURE_SECONDS = 2;
    private static final double CELEBRATION_SECONDS = 4;

    private final Runnable repaint;
    private final BooleanSupplier isOn;
    private final BooleanSupplier isAtPar;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> advance());
    private final Deque<AnimatedStep> steps = new ArrayDeque<>();
    private long lastFrame;
    private double stepProgress;
    private @Nullable Step nudge;
    private double nudgeProgress;
    private boolean isWon;
    private double secondsSinceWin;

    Animator(BooleanSupplier isOn, BooleanSupplier isAtPar, Runnable repaint) {
        this.isAtPar = isAtPar;
        this.isOn = isOn;
        this.repaint = repaint;
    }

    /** Queues steps to animate. An empty list makes the picture jump to the game's position. */
    void animate(List<AnimatedStep> added, boolean won) {
        isWon = won;
        if (!isOn.getAsBoolean()) {
            finish();
            return;
        }
        if (added.isEmpty()) {
            steps.clear();
            stepProgress = 0;
        }
        steps.addAll(added);
        nudge = null;
        secondsSinceWin = 0;
        start();
    }

    /** Skips to the end of every animation, and stops the timer. */
    void finish() {
        timer.stop();
        steps.clear();
        stepProgress = 0;
        nudge = null;
        secondsSinceWin = isWon ? CELEBRATION_SECONDS : 0;
        repaint.run();
    }

    /** Moves a piece a little and back, to show that its step was refused. */
    void nudge(Step step) {
        if (isOn.getAsBoolean() && nudge == null) {
            nudge = step;
            nudgeProgress = 0;
            start();
        }
    }

    boolean isRunning() {
        return timer.isRunning();
    }

    /** Whether steps are still waiting to be shown. */
    public boolean isMoving() {
        return !steps.isEmpty();
    }

    /** The position to draw, which lags behind the game's while steps are queued. */
    public Position shown(Position actual) {
        return steps.isEmpty() ? actual : steps.getFirst().from();
    }

    /** How far a piece has gone from its place in {@link #shown}, in columns and rows. */
    public Point2D offset(int piece) {
        Step step = steps.isEmpty() ? nudge : steps.getFirst().step();
        if (step == null || step.piece() != piece) {
            return new Point2D.Double();
        }
        double distance = steps.isEmpty() ? NUDGE_CELLS * Math.sin(Math.PI * nudgeProgress) : stepProgress;
        return new Point2D.Double(
                step.direction().columns() * distance, step.direction().rows() * distance);
    }

    /** How far the animation of a win has got, from 0 to 1, with a slow start and a slow end. */
    public double winProgress() {
        double progress = Math.min(1, secondsSinceWin / WIN_SECONDS);
        return progress * progress * (3 - 2 * progress);
    }

    /** How far the maiden has got on her way out, from 0 to 1. */
    public double departureProgress() {
        return Math.min(1, secondsSinceWin / DEPARTURE_SECONDS);
    }

    /** How far the celebration of a win at par has got, from 0 to 1, while there is one. */
    OptionalDouble celebrationProgress() {
        return secondsSinceWin > 0 && secondsSinceWin < CELEBRATION_SECONDS && isAtPar.getAsBoolean()
                ? OptionalDouble.of(secondsSinceWin / CELEBRATION_SECONDS)
                : OptionalDouble.empty();
    }

    private void start() {
        if (!timer.isRunning()) {
            lastFrame = System.nanoTime();
            timer.start();
        }
    }

    private void advance() {
        long now = System.nanoTime();
        double seconds = (now - lastFrame) / 1e9;
        lastFrame = now;
        nudgeProgress += seconds / NUDGE_SECONDS;
        nudge = nudgeProgress >= 1 ? null : nudge;
        if (!steps.isEmpty()) {
            stepProgress += seconds / STEP_SECONDS * Math.max(1, steps.size() * 0.7);
            for (; stepProgress >= 1 && !steps.isEmpty(); stepProgress--) {
                steps.removeFirst();
            }
            stepProgress = steps.isEmpty() ? 0 : stepProgress;
        } else if (isWon && secondsSinceWin < (isAtPar.getAsBoolean() ? CELEBRATION_SECONDS : DEPARTURE_SECONDS)) {
            secondsSinceWin += seconds;
        } else if (nudge == null) {
            finish();
        }
        repaint.run();
    }
}

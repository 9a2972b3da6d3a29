package hakoiri.ui.board;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.ui.model.AnimatedStep;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * Lets the picture catch up with the game, which never waits for it. The further behind the picture is, the faster it
 * goes. The timer runs only while something moves.
 */
final class Animator {
    private static final int FRAME_MILLIS = 12;
    private static final double HOP_SECONDS = 0.1;
    private static final double NUDGE_SECONDS = 0.16;
    private static final double NUDGE_CELLS = 0.06;
    private static final double FINALE_SECONDS = 0.7;

    private final Runnable repaint;
    private final BooleanSupplier isOn;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> advance());
    private final Deque<AnimatedStep> hops = new ArrayDeque<>();
    private long lastFrame;
    private double hopDone;
    private @Nullable Step nudge;
    private double nudgeDone;
    private boolean isWon;
    private double finale;

    Animator(BooleanSupplier isOn, Runnable repaint) {
        this.isOn = isOn;
        this.repaint = repaint;
    }

    /** No hops mean a jump. */
    void follow(List<AnimatedStep> more, boolean won) {
        if (more.isEmpty() || !isOn.getAsBoolean()) {
            hops.clear();
            hopDone = 0;
        } else {
            hops.addAll(more);
        }
        nudge = null;
        isWon = won;
        finale = won && !isOn.getAsBoolean() ? 1 : 0;
        start();
    }

    void nudge(Step step) {
        if (isOn.getAsBoolean() && nudge == null) {
            nudge = step;
            nudgeDone = 0;
            start();
        }
    }

    boolean isHopping() {
        return !hops.isEmpty();
    }

    /** The position to draw while the game is at this one. */
    Position shown(Position actual) {
        return hops.isEmpty() ? actual : hops.getFirst().from();
    }

    /** How far a piece has gone from its place in {@link #shown}, in columns and rows. */
    Point2D offset(int piece) {
        Step step = hops.isEmpty() ? nudge : hops.getFirst().step();
        if (step == null || step.piece() != piece) {
            return new Point2D.Double();
        }
        double distance = hops.isEmpty() ? NUDGE_CELLS * Math.sin(Math.PI * nudgeDone) : hopDone;
        return new Point2D.Double(
                step.direction().columns() * distance, step.direction().rows() * distance);
    }

    /** From 0 to 1: how much of the win has been shown. */
    double finale() {
        return finale * finale * (3 - 2 * finale);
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
        nudgeDone += seconds / NUDGE_SECONDS;
        nudge = nudgeDone >= 1 ? null : nudge;
        if (!hops.isEmpty()) {
            hopDone += seconds / HOP_SECONDS * Math.max(1, hops.size() * 0.7);
            for (; hopDone >= 1 && !hops.isEmpty(); hopDone--) {
                hops.removeFirst();
            }
            hopDone = hops.isEmpty() ? 0 : hopDone;
        } else if (isWon && finale < 1) {
            finale = Math.min(1, finale + seconds / FINALE_SECONDS);
        } else if (nudge == null) {
            timer.stop();
        }
        repaint.run();
    }
}

package hakoiri.search.watch;

import hakoiri.search.limits.StopSearch;
import java.util.function.BooleanSupplier;

/** Holds a search back between its steps, so that a person can watch it. Any thread may command it. */
public final class Pacer {
    private static final long NEVER = Long.MAX_VALUE;

    private volatile long pauseAfter = NEVER;
    private volatile boolean pausesAfterDepth;
    private boolean isWaiting;

    /** Lets the search run to its end. */
    public void run() {
        runTo(NEVER);
    }

    /** Stops the search at the end of the step that it is in. */
    public void pause() {
        runTo(0);
    }

    /** Lets the search go on until it has taken so many steps in all. */
    public synchronized void runTo(long step) {
        pauseAfter = step;
        pausesAfterDepth = false;
        isWaiting = false;
        notifyAll();
    }

    /** Lets the search go on until it has finished a depth, or a round if it has rounds. */
    public synchronized void runOneDepth() {
        run();
        pausesAfterDepth = true;
    }

    /** Whether the search has come to rest. Its latest snapshot is then exact. */
    public synchronized boolean isPaused() {
        return isWaiting;
    }

    /** Whether the search should stop after this step. The test for the end of a depth is made only if it matters. */
    boolean isDue(long step, BooleanSupplier endsDepth) {
        if (pausesAfterDepth && step > 0 && endsDepth.getAsBoolean()) {
            pause();
        }
        return step >= pauseAfter;
    }

    /** Waits on the search's thread until it may go on. Interrupting that thread cancels the search. */
    synchronized void await(long step) {
        try {
            while (step >= pauseAfter) {
                isWaiting = true;
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw StopSearch.cancelled();
        }
    }
}

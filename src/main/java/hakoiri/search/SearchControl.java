package hakoiri.search;

import java.time.Duration;
import java.util.function.Supplier;

/** The link between one search and whoever started it: progress goes out; limits, pauses and cancelling go in. */
public final class SearchControl {
    private enum Pace {
        RUN,
        PAUSE,
        ONE_BOARD,
        ONE_DEPTH,
        CANCEL
    }

    private final long timeLimitNanos;

    private volatile Pace pace = Pace.RUN;
    private volatile boolean waiting;
    private volatile Progress progress = new Progress(0, 0, 0, Duration.ZERO);

    // The searching thread's own.
    private long startedAt;
    private long earlierNanos;
    private int depth;
    private int proven;
    private long stored;
    private long expanded;

    public SearchControl() {
        timeLimitNanos = Long.MAX_VALUE;
    }

    public SearchControl(Duration timeLimit) {
        timeLimitNanos = timeLimit.toNanos();
    }

    /** At most a moment old while the search runs, and exact when it is paused or over. */
    public Progress progress() {
        return progress;
    }

    public void cancel() {
        setPace(Pace.CANCEL);
    }

    /** Only the searches that grow a {@link SearchTree} pause. */
    public void pause() {
        setPace(Pace.PAUSE);
    }

    public void resume() {
        setPace(Pace.RUN);
    }

    public void stepBoard() {
        setPace(Pace.ONE_BOARD);
    }

    public void stepDepth() {
        setPace(Pace.ONE_DEPTH);
    }

    /** Whether the search has come to rest after {@link #pause} or a step. */
    public boolean isPaused() {
        return waiting;
    }

    private synchronized void setPace(Pace next) {
        if (pace != Pace.CANCEL) {
            pace = next;
            waiting &= next == Pace.PAUSE;
            notifyAll();
        }
    }

    /** Runs a search on the calling thread. The time of several searches under one control adds up. */
    <T> Outcome<T> run(Supplier<Outcome<T>> search) {
        startedAt = System.nanoTime();
        try {
            return search.get();
        } catch (StopSearch stop) {
            return switch (stop.reason()) {
                case CANCELLED -> new Outcome.Cancelled<>();
                case TIME -> new Outcome.Limited<>(Outcome.Limit.TIME, proven);
                case MEMORY -> new Outcome.Limited<>(Outcome.Limit.MEMORY, proven);
            };
        } catch (OutOfMemoryError noRoomInOnePiece) {
            // Heap counts free bytes, but a collector may still lack one run of them that is long enough.
            return new Outcome.Limited<>(Outcome.Limit.MEMORY, proven);
        } finally {
            earlierNanos = publish();
        }
    }

    /** No board above this depth wins, and the search now looks for boards at it. */
    void beginDepth(int next) {
        depth = next;
        proven = Math.max(proven, next);
        if (pace == Pace.ONE_DEPTH && next > 1) {
            endStep(Pace.ONE_DEPTH);
        }
    }

    /** The search has come to this depth by some way, which proves nothing about the others. */
    void reachDepth(int reached) {
        depth = reached;
    }

    void count(long storedSoFar, long expandedSoFar) {
        stored = storedSoFar;
        expanded = expandedSoFar;
    }

    /** Shows the progress, and ends the search if it was cancelled or its time is up. Costs a reading of the clock. */
    void checkLimits() {
        if (pace == Pace.CANCEL) {
            throw new StopSearch(StopSearch.Reason.CANCELLED);
        }
        if (publish() > timeLimitNanos) {
            throw new StopSearch(StopSearch.Reason.TIME);
        }
    }

    /** Waits here while the search is paused. */
    void beforeBoard() {
        if (pace != Pace.RUN) {
            keepPace();
        }
    }

    private synchronized void keepPace() {
        if (pace == Pace.PAUSE) {
            earlierNanos = publish();
            waitWhilePaused();
            startedAt = System.nanoTime();
        }
        if (pace == Pace.CANCEL) {
            throw new StopSearch(StopSearch.Reason.CANCELLED);
        }
        endStep(Pace.ONE_BOARD);
    }

    private synchronized void waitWhilePaused() {
        try {
            while (pace == Pace.PAUSE) {
                waiting = true;
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            cancel();
        }
    }

    private synchronized void endStep(Pace step) {
        if (pace == step) {
            pace = Pace.PAUSE;
        }
    }

    private long publish() {
        long nanos = earlierNanos + System.nanoTime() - startedAt;
        progress = new Progress(depth, stored, expanded, Duration.ofNanos(nanos));
        return nanos;
    }
}

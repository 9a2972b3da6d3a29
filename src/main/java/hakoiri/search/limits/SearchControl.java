package hakoiri.search.limits;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** The link between one search and whoever started it: progress goes out, and the time limit and cancelling go in. */
public final class SearchControl {
    private final long timeLimitNanos;
    private final boolean spendsAllTime;
    private final AtomicBoolean isCancelled;
    private final MemoryClaim claim;
    private volatile Progress progress = new Progress(0, 0, 0, Duration.ZERO, OptionalInt.empty());

    // Only the searching thread uses these.
    private long startedAt;
    private boolean hasStarted;
    private int depth;
    private int proved;
    private long stored;
    private long expanded;
    private OptionalInt tablesPercent = OptionalInt.empty();

    public SearchControl() {
        this(Long.MAX_VALUE, false, new AtomicBoolean(), new MemoryClaim());
    }

    public SearchControl(Duration timeLimit) {
        this(timeLimit.toNanos(), false, new AtomicBoolean(), new MemoryClaim());
    }

    private SearchControl(long timeLimitNanos, boolean spendsAllTime, AtomicBoolean isCancelled, MemoryClaim claim) {
        this.claim = claim;
        this.isCancelled = isCancelled;
        this.timeLimitNanos = timeLimitNanos;
        this.spendsAllTime = spendsAllTime;
    }

    /** A time limit that a search which can improve its answer should use up. */
    public static SearchControl withBudget(Duration time) {
        return new SearchControl(time.toNanos(), true, new AtomicBoolean(), new MemoryClaim());
    }

    /** A control for one attempt, with a time limit of its own, that is cancelled together with this one. */
    public SearchControl forAtMost(Duration time) {
        return new SearchControl(time.toNanos(), false, isCancelled, claim);
    }

    /** The memory that the structures built under this control hold. Whoever keeps them opens it, and closes it after them. */
    public MemoryClaim claim() {
        return claim;
    }

    public boolean spendsAllTime() {
        return spendsAllTime;
    }

    /** At most a moment old while the search runs, and exact when it is paused or over. */
    public Progress progress() {
        return progress;
    }

    public void cancel() {
        isCancelled.set(true);
    }

    // The rest is for the search itself.

    /** Runs a job on the calling thread. Jobs under one control may nest or follow each other, and the first starts the clock. */
    public <T> Outcome<T> run(Supplier<T> job) {
        startedAt = hasStarted ? startedAt : System.nanoTime();
        hasStarted = true;
        try {
            return new Outcome.Done<>(job.get());
        } catch (StopSearch stop) {
            return stop.outcome();
        } catch (OutOfMemoryError noRoomInOnePiece) {
            // MemoryGuard counts free bytes, but they may be too scattered to hold one large array.
            return new Outcome.Limited<>(Limit.MEMORY);
        } finally {
            publish();
        }
    }

    /** No solution is shorter than this, by what the searches under this control have proved. */
    public int proved() {
        return proved;
    }

    /** For a job that must finish cleanly when time is up, and so cannot be unwound. */
    public boolean hasTimeLeft() {
        return elapsedNanos() <= timeLimitNanos;
    }

    /** For a search that sizes its work to its time. Any of its threads may ask. */
    public Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, timeLimitNanos - elapsedNanos()));
    }

    /** The search has proved that no solution is shorter than this. */
    public void proveAtLeast(int length) {
        proved = Math.max(proved, length);
    }

    /** The search now looks for boards at this depth. */
    public void reachDepth(int reached) {
        depth = reached;
    }

    public void count(long storedSoFar, long expandedSoFar) {
        stored = storedSoFar;
        expanded = expandedSoFar;
    }

    /** How much of its heuristic's tables is built, or nothing once the search goes on. */
    public void reportTables(OptionalInt percent) {
        tablesPercent = percent;
    }

    /** Publishes the progress, and ends the search if it was cancelled or its time is up. It reads the clock. */
    public void checkLimits() {
        stopIfDue(publish());
    }

    /** Like {@link #checkLimits}, but it publishes nothing, so any of a search's threads may call it. */
    public void checkStop() {
        stopIfDue(elapsedNanos());
    }

    private void stopIfDue(long nanos) {
        if (isCancelled.get()) {
            throw StopSearch.cancelled();
        }
        if (nanos > timeLimitNanos) {
            throw StopSearch.at(Limit.TIME);
        }
    }

    /** Waits without that counting as the search's time. */
    public void withoutClock(Runnable wait) {
        long elapsed = publish();
        try {
            wait.run();
        } finally {
            startedAt = System.nanoTime() - elapsed;
        }
    }

    private long publish() {
        long nanos = elapsedNanos();
        progress = new Progress(depth, stored, expanded, Duration.ofNanos(nanos), tablesPercent);
        return nanos;
    }

    private long elapsedNanos() {
        return hasStarted ? System.nanoTime() - startedAt : 0;
    }
}

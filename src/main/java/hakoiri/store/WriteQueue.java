package hakoiri.store;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Writes files on a background thread. A write that fails stays in the queue, and is tried again with the next write,
 * after a pause, and on closing.
 */
final class WriteQueue implements AutoCloseable {
    @FunctionalInterface
    interface Write {
        /** Returns whether the file is now as it should be. */
        boolean attempt();
    }

    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(5);

    private final Duration pause;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(WriteQueue::daemon);
    private final Map<Path, Write> pending = new LinkedHashMap<>();
    private boolean isRoundQueued;
    private boolean isRetryPlanned;

    WriteQueue(Duration pause) {
        this.pause = pause;
    }

    /** Writes to one file are coalesced: only the latest pending one runs. */
    synchronized void add(Path file, Write write) {
        // The wrapper is a new object, so a write that is under way cannot be mistaken for this one.
        pending.put(file, () -> write.attempt());
        queueRound();
    }

    synchronized boolean isPending(Path file) {
        return pending.containsKey(file);
    }

    synchronized Set<Path> pendingFiles() {
        return Set.copyOf(pending.keySet());
    }

    private synchronized void queueRound() {
        if (!isRoundQueued && !pending.isEmpty() && !writer.isShutdown()) {
            isRoundQueued = true;
            writer.execute(this::writeAll);
        }
    }

    private void writeAll() {
        synchronized (this) {
            isRoundQueued = false;
        }
        // One write may be waiting for another, so the rest are tried again as long as any succeeds.
        boolean anySucceeded = true;
        while (anySucceeded) {
            anySucceeded = false;
            for (Map.Entry<Path, Write> entry : snapshot().entrySet()) {
                anySucceeded |= attempt(entry.getKey(), entry.getValue());
            }
        }
        planRetry();
    }

    private synchronized Map<Path, Write> snapshot() {
        return new LinkedHashMap<>(pending);
    }

    private boolean attempt(Path file, Write write) {
        try {
            if (!write.attempt()) {
                return false;
            }
        } catch (RuntimeException fault) {
            // A bug in one write is reported, and must not block the other files.
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), fault);
            return false;
        }
        synchronized (this) {
            pending.remove(file, write);
        }
        return true;
    }

    private synchronized void planRetry() {
        if (!pending.isEmpty() && !isRetryPlanned) {
            isRetryPlanned = true;
            CompletableFuture.delayedExecutor(pause.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(this::retry);
        }
    }

    private synchronized void retry() {
        isRetryPlanned = false;
        queueRound();
    }

    /** Tries the pending writes now, and waits a few seconds at most for them. */
    void flush() {
        flush(TIME_TO_FINISH);
    }

    /** Tries the pending writes now, and waits until each has been tried, or until the time-out. */
    void flush(Duration timeout) {
        CountDownLatch tried = new CountDownLatch(1);
        synchronized (this) {
            if (writer.isShutdown()) {
                return;
            }
            queueRound();
            writer.execute(tried::countDown);
        }
        try {
            tried.await(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Tries the pending writes a last time, and waits a few seconds at most for them. */
    @Override
    public void close() {
        flush();
        synchronized (this) {
            writer.shutdown();
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "store");
        thread.setDaemon(true);
        return thread;
    }
}

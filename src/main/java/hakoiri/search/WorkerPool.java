package hakoiri.search;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The threads of one search: the caller's own, and helpers that are started only when there is work to share. */
final class WorkerPool implements AutoCloseable {
    private final int size;
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private @Nullable Phaser gate;
    private IntConsumer task = worker -> {};

    WorkerPool(int size) {
        this.size = size;
    }

    int size() {
        return size;
    }

    /** Runs the task once for each worker, all at the same time, and returns when all have finished. */
    void forEach(IntConsumer next) {
        task = next;
        Phaser meeting = gate == null ? startThreads() : gate;
        meeting.arriveAndAwaitAdvance();
        work(0, meeting);
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
    }

    private Phaser startThreads() {
        Phaser meeting = new Phaser(size);
        gate = meeting;
        for (int i = 1; i < size; i++) {
            int worker = i;
            Thread helper = new Thread(() -> help(worker, meeting), "search " + worker);
            helper.setDaemon(true);
            helper.start();
        }
        return meeting;
    }

    private void help(int worker, Phaser meeting) {
        while (meeting.arriveAndAwaitAdvance() >= 0) {
            work(worker, meeting);
        }
    }

    private void work(int worker, Phaser meeting) {
        try {
            task.accept(worker);
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        }
        meeting.arriveAndAwaitAdvance();
    }

    @Override
    public void close() {
        if (gate != null) {
            gate.forceTermination();
        }
    }
}

package hakoiri.engine;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The threads of one search: the caller's own, and others that are started only when there is work to share. */
public final class WorkerPool implements AutoCloseable {
    private final int size;
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private @Nullable Phaser barrier;
    private IntConsumer task = worker -> {};

    public WorkerPool(int size) {
        this.size = size;
    }

    public int size() {
        return size;
    }

    /** Runs the task once for each worker, all at the same time, and returns when all have finished. */
    public void forEach(IntConsumer next) {
        task = next;
        Phaser phaser = barrier == null ? startThreads() : barrier;
        phaser.arriveAndAwaitAdvance();
        work(0, phaser);
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
    }

    private Phaser startThreads() {
        Phaser phaser = new Phaser(size);
        barrier = phaser;
        for (int i = 1; i < size; i++) {
            int worker = i;
            Thread thread = new Thread(() -> serve(worker, phaser), "search " + worker);
            thread.setDaemon(true);
            thread.start();
        }
        return phaser;
    }

    private void serve(int worker, Phaser phaser) {
        while (phaser.arriveAndAwaitAdvance() >= 0) {
            work(worker, phaser);
        }
    }

    private void work(int worker, Phaser phaser) {
        try {
            task.accept(worker);
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        }
        phaser.arriveAndAwaitAdvance();
    }

    @Override
    public void close() {
        if (barrier != null) {
            barrier.forceTermination();
        }
    }
}

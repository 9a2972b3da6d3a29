package hakoiri.ui.kit;

import static java.util.Objects.requireNonNull;

import hakoiri.search.limits.MemoryClaim;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time off the event thread. A job ends in a result, a failure or a cancellation, and one that was
 * cancelled or replaced delivers nothing afterwards. While it runs, its control's {@link MemoryClaim} is open.
 */
public final class BackgroundJob {
    private record Running(SearchControl control, Thread thread) {}

    private final @Nullable JobScope scope;
    private final boolean isStoppable;
    private @Nullable Timer poller;
    private volatile @Nullable Running current;
    private @Nullable MemoryClaim claim;
    private boolean keepsMemory;
    private boolean isDaemon = true;

    /** For work that belongs to no level, such as a dialog's. A level's jobs come from its {@link JobScope}. */
    public BackgroundJob() {
        this(null, false);
    }

    BackgroundJob(@Nullable JobScope scope, boolean isStoppable) {
        this.scope = scope;
        this.isStoppable = isStoppable;
    }

    /** While a job runs, the event thread polls it at this interval, to show how far it has come. */
    public BackgroundJob pollingEvery(int millis, Runnable poll) {
        poller = new Timer(millis, event -> poll.run());
        return this;
    }

    /** For a job whose result is large: its claim stays open until the next job starts, or until {@link #release}. */
    public BackgroundJob keepingMemory() {
        keepsMemory = true;
        return this;
    }

    /** For jobs that keep the process alive after its window has closed. */
    public static BackgroundJob outlivingWindow() {
        BackgroundJob job = new BackgroundJob();
        job.isDaemon = false;
        return job;
    }

    /** A job that is paused has nothing new to show. */
    public void setPolling(boolean isPolling) {
        if (poller != null && isPolling && isBusy()) {
            poller.start();
        } else if (poller != null) {
            poller.stop();
        }
    }

    boolean isStoppable() {
        return isStoppable;
    }

    public boolean isBusy() {
        return current != null;
    }

    /** Whether the job with this control has neither ended nor been replaced. */
    public boolean isRunning(SearchControl control) {
        Running running = current;
        return running != null && running.control().equals(control);
    }

    /** For a job of a scope, which reports any failure. */
    public <T> void start(SearchControl control, Supplier<T> job, Consumer<T> done) {
        start(control, job, done, requireNonNull(scope)::report);
    }

    /**
     * Starts a job that the control can stop. Its result or its failure is delivered on the event thread. A failure is a
     * fault in the program, so it is also passed on as an uncaught exception.
     */
    public <T> void start(SearchControl control, Supplier<T> job, Consumer<T> done, Consumer<Throwable> failed) {
        release();
        if (scope != null && scope.isClosed()) {
            return;
        }
        Thread thread = new Thread(
                () -> {
                    try {
                        T result = job.get();
                        deliver(() -> done.accept(result));
                    } catch (RuntimeException | Error fault) {
                        deliver(() -> failed.accept(fault));
                        throw fault;
                    }
                },
                "background job");
        current = new Running(control, thread);
        claim = control.claim().open();
        thread.setDaemon(isDaemon);
        thread.start();
        update();
    }

    private void deliver(Runnable delivery) {
        Thread sender = Thread.currentThread();
        SwingUtilities.invokeLater(() -> {
            Running running = current;
            if (running != null && running.thread().equals(sender)) {
                end();
                delivery.run();
            }
        });
    }

    public void cancel() {
        Running running = current;
        if (running != null) {
            running.control().cancel();
            // A paused search waits, and would not see the cancellation.
            running.thread().interrupt();
            end();
        }
    }

    /** Cancels the job if it runs, and gives back the memory that its result held. */
    public void release() {
        cancel();
        closeClaim();
    }

    private void end() {
        current = null;
        if (keepsMemory) {
            update();
        } else {
            closeClaim();
        }
    }

    private void closeClaim() {
        if (claim != null) {
            claim.close();
            claim = null;
            update();
        }
    }

    private void update() {
        setPolling(isBusy());
        if (scope != null) {
            scope.track(this, claim != null);
        }
    }

    /** For a process that is being killed, from any thread: interrupts the job, and gives it a moment to clean up. */
    public void abort(Duration grace) throws InterruptedException {
        Running running = current;
        if (running != null) {
            running.thread().interrupt();
            running.thread().join(grace.toMillis());
        }
    }

    /** What to tell the user of a failure. */
    public static Phrase describe(Throwable fault) {
        return fault instanceof OutOfMemoryError
                ? Phrase.of("limit.memory")
                : Phrase.of("fault", Text.plain(fault.toString()));
    }
}

package hakoiri.ui.kit;

import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time off the event thread. A job ends in a result, a failure or a cancellation, and one that was
 * cancelled or replaced delivers nothing afterwards.
 */
public final class BackgroundJob {
    private record Running(SearchControl control, Thread thread) {}

    private @Nullable Running current;

    public boolean isBusy() {
        return current != null;
    }

    /** Whether the job with this control has neither ended nor been replaced. */
    public boolean isRunning(SearchControl control) {
        return current != null && current.control().equals(control);
    }

    /**
     * Starts a job that the control can stop. Its result or its failure is delivered on the event thread. A failure is a
     * fault in the program, so it is also passed on as an uncaught exception.
     */
    public <T> void start(SearchControl control, Supplier<T> job, Consumer<T> done, Consumer<Throwable> failed) {
        cancel();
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
        thread.setDaemon(true);
        thread.start();
    }

    private void deliver(Runnable delivery) {
        Thread sender = Thread.currentThread();
        SwingUtilities.invokeLater(() -> {
            if (current != null && current.thread().equals(sender)) {
                current = null;
                delivery.run();
            }
        });
    }

    public void cancel() {
        if (current != null) {
            current.control().cancel();
            // A paused search waits, and would not see the cancellation.
            current.thread().interrupt();
            current = null;
        }
    }

    /** What to tell the user of a failure. */
    public static Phrase describe(Throwable fault) {
        return fault instanceof OutOfMemoryError
                ? Phrase.of("limit.memory")
                : Phrase.of("fault", Text.plain(fault.toString()));
    }
}

package hakoiri.ui.kit;

import hakoiri.search.SearchControl;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** One job at a time off the event thread. A job that was replaced or cancelled never delivers its result. */
public final class BackgroundJob {
    private @Nullable SearchControl current;

    public boolean isBusy() {
        return current != null;
    }

    /** Starts a job that the control can stop, and delivers its result on the event thread. */
    public <T> void start(SearchControl control, Supplier<T> job, Consumer<T> done) {
        cancel();
        current = control;
        Thread thread = new Thread(
                () -> {
                    T result = job.get();
                    SwingUtilities.invokeLater(() -> deliver(control, () -> done.accept(result)));
                },
                "search");
        thread.setDaemon(true);
        thread.start();
    }

    private void deliver(SearchControl control, Runnable delivery) {
        if (control.equals(current)) {
            current = null;
            delivery.run();
        }
    }

    public void cancel() {
        if (current != null) {
            current.cancel();
            current = null;
        }
    }
}

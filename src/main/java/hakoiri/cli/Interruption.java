package hakoiri.cli;

import hakoiri.search.limits.SearchControl;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Lets a search print what it has when the process is told to end, as by Ctrl+C. */
final class Interruption {
    private static final long GRACE_SECONDS = 10;

    private Interruption() {}

    /** Runs a job that searches under this control and then prints. The signal cancels the search, and waits for the printing. */
    static int letFinish(SearchControl control, IntSupplier job) {
        CompletableFuture<Boolean> printed = new CompletableFuture<>();
        Thread hook = new Thread(() -> {
            control.cancel();
            printed.completeOnTimeout(false, GRACE_SECONDS, TimeUnit.SECONDS).join();
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return job.getAsInt();
        } finally {
            printed.complete(true);
            // A hook cannot be removed once it has begun.
            if (hook.getState() == Thread.State.NEW) {
                Runtime.getRuntime().removeShutdownHook(hook);
            }
        }
    }
}

package hakoiri.cli;

import hakoiri.search.limits.Progress;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.ResultText;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Shows a long search's progress on one line of a terminal, and wipes it when the search ends. */
final class ProgressLine {
    private static final long PERIOD_MILLIS = 400;
    private static final String WIPE = "\r\033[K";

    private ProgressLine() {}

    static <T> T during(Terminal terminal, SearchControl control, Supplier<T> search) {
        if (!terminal.showsProgress()) {
            return search.get();
        }
        CompletableFuture<T> result = CompletableFuture.supplyAsync(search, task -> new Thread(task, "search").start());
        boolean isShown = false;
        while (!endsSoon(result)) {
            Progress progress = control.progress();
            terminal.err()
                    .print(WIPE
                            + terminal.text().get("search.progress", progress.depth(), ResultText.effort(progress)));
            terminal.err().flush();
            isShown = true;
        }
        terminal.err().print(isShown ? WIPE : "");
        terminal.err().flush();
        try {
            return result.join();
        } catch (CompletionException failed) {
            // The caller expects what the search itself threw.
            throw failed.getCause() instanceof RuntimeException thrown ? thrown : failed;
        }
    }

    private static boolean endsSoon(CompletableFuture<?> result) {
        return result.handle((value, failure) -> true)
                .completeOnTimeout(false, PERIOD_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }
}

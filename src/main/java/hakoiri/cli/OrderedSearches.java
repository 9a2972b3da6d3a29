package hakoiri.cli;

import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Runs searches side by side, and has the calling thread report them in the order in which they were given. */
final class OrderedSearches implements AutoCloseable {
    /** Enough that one hard board leaves no thread idle, without holding a whole file's results. */
    private static final int MOST_AHEAD = 256;

    private record Pending(SearchControl control, CompletableFuture<SearchResult> result, IntSupplier report) {}

    private final ExecutorService pool;
    private final Queue<Pending> pending = new ArrayDeque<>();
    private int status = ExitStatus.DONE;

    OrderedSearches(int threads) {
        pool = Executors.newFixedThreadPool(threads);
    }

    /** Starts a search as soon as a thread is free. Its report gets a way to wait for the result, and returns an exit status. */
    void runAhead(Plan plan, SearchControl control, ToIntFunction<Supplier<SearchResult>> report) {
        CompletableFuture<SearchResult> result = CompletableFuture.supplyAsync(() -> Solver.solve(plan, control), pool);
        pending.add(new Pending(control, result, () -> report.applyAsInt(result::join)));
        while (pending.size() > MOST_AHEAD
                || (!pending.isEmpty() && pending.element().result().isDone())) {
            reportFirst();
        }
    }

    /** Runs a job that returns an exit status on the calling thread, after all earlier reports. */
    void runInTurn(IntSupplier job) {
        status = Math.max(finish(), job.getAsInt());
    }

    /** Reports what is left, and returns the highest exit status. */
    int finish() {
        while (!pending.isEmpty()) {
            reportFirst();
        }
        return status;
    }

    private void reportFirst() {
        status = Math.max(status, pending.element().report().getAsInt());
        pending.remove();
    }

    /** Searches are left over only if a report failed, as when the output is closed. */
    @Override
    public void close() {
        pending.forEach(search -> search.control().cancel());
        pool.shutdownNow();
    }
}

package hakoiri.engine.quick;

import hakoiri.engine.WorkerPool;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import org.jspecify.annotations.Nullable;

/**
 * Counts the work of one search, and checks the limits as it goes. Searches that run at the same time each have a
 * {@linkplain #fork fork}, and the control sees their sum.
 */
public final class Effort {
    private static final int BOARDS_BETWEEN_CHECKS = 16;

    /** What all forks share. */
    private static final class Totals {
        long expanded;
        long mostHeld;
        volatile @Nullable StopSearch stop;
    }

    private final SearchControl control;
    private final Totals totals;
    private long expanded;

    public Effort(SearchControl control) {
        this(control, new Totals());
    }

    private Effort(SearchControl control, Totals totals) {
        this.control = control;
        this.totals = totals;
    }

    Effort fork() {
        return new Effort(control, totals);
    }

    public SearchControl control() {
        return control;
    }

    /** The boards that this fork has expanded so far. */
    public long spent() {
        return expanded;
    }

    /** Counts one expansion by a search that stores {@code held} boards. */
    public void spend(long held) {
        // The first is reported at once, so that a search of a few boards does not seem to have done nothing.
        if (++expanded <= BOARDS_BETWEEN_CHECKS) {
            report(held, 1);
        } else if (expanded % BOARDS_BETWEEN_CHECKS == 0) {
            report(held, BOARDS_BETWEEN_CHECKS);
        }
    }

    private void report(long held, int boards) {
        synchronized (totals) {
            totals.mostHeld = Math.max(totals.mostHeld, held);
            totals.expanded += boards;
            control.count(totals.mostHeld, totals.expanded);
        }
        control.checkLimits();
        StopSearch stop = totals.stop;
        if (stop != null) {
            throw stop;
        }
    }

    /** Runs a job on each thread. Once one of them is stopped or fails, the others stop at their next check. */
    void onEachThread(WorkerPool pool, Runnable job) {
        pool.forEach(worker -> {
            try {
                job.run();
            } catch (StopSearch stop) {
                totals.stop = stop;
            } catch (RuntimeException | Error failure) {
                // The pool throws the failure itself, so the reason that the others are given is never seen.
                totals.stop = StopSearch.at(Limit.MEMORY);
                throw failure;
            }
        });
        StopSearch stop = totals.stop;
        if (stop != null) {
            throw stop;
        }
    }
}

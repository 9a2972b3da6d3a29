package hakoiri.ui.kit;

import hakoiri.text.Phrase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/**
 * The owner of all background jobs and timers of one level. Whoever needs one asks the scope for it, so the scope knows
 * whether anything is busy, can stop it all, and ends it all when the level is closed. It belongs to the event thread.
 */
public final class JobScope {
    /** A job that the user can stop has started or ended. It is sent in a later event, when the job's owner is up to date. */
    public final Signal<JobScope> changed = new Signal<>();

    private final Consumer<Phrase> reportFailure;

    /** The jobs that are running, or whose results still hold memory. */
    private final Set<BackgroundJob> jobs = new LinkedHashSet<>();

    private final List<Timer> timers = new ArrayList<>();
    private final List<Timer> automaticTimers = new ArrayList<>();
    private final Deque<Runnable> stopHandlers = new ArrayDeque<>();
    private boolean isAnnouncing;
    private boolean isClosed;

    public JobScope(Consumer<Phrase> reportFailure) {
        this.reportFailure = reportFailure;
    }

    /** A job that the user waits for. It makes the scope {@linkplain #isBusy busy}, and {@link #stop} cancels it. */
    public BackgroundJob job() {
        return new BackgroundJob(this, true);
    }

    /** A job that the user did not ask for, such as painting. Only closing the scope cancels it. */
    public BackgroundJob automaticJob() {
        return new BackgroundJob(this, false);
    }

    /** A timer that plays something to the user. Like a {@link #job}, it can be stopped. */
    public Timer timer(int millis, Runnable tick) {
        return add(timers, millis, tick);
    }

    /** A timer that only closing the scope stops. */
    public Timer automaticTimer(int millis, Runnable tick) {
        return add(automaticTimers, millis, tick);
    }

    private static Timer add(List<Timer> kind, int millis, Runnable tick) {
        Timer timer = new Timer(millis, event -> tick.run());
        kind.add(timer);
        return timer;
    }

    /**
     * Lets a model keep what its job has found, or tell the user, before {@link #stop} cancels the job. Handlers run from the
     * latest to the earliest, so a model stops before the models that it was built on.
     */
    public void onStop(Runnable handler) {
        stopHandlers.push(handler);
    }

    /** Whether {@link #stop} would stop anything. */
    public boolean isBusy() {
        return jobs.stream().anyMatch(job -> job.isStoppable() && job.isBusy())
                || timers.stream().anyMatch(Timer::isRunning);
    }

    /** The Stop command. Results that have arrived are kept. */
    public void stop() {
        stopHandlers.forEach(Runnable::run);
        timers.forEach(Timer::stop);
        List.copyOf(jobs).stream().filter(BackgroundJob::isStoppable).forEach(BackgroundJob::cancel);
        changed.send(this);
    }

    /** Like {@link #stop}, and it also ends the automatic jobs and frees all memory. No job starts afterwards. */
    public void close() {
        isClosed = true;
        changed.clear();
        stop();
        automaticTimers.forEach(Timer::stop);
        List.copyOf(jobs).forEach(BackgroundJob::release);
    }

    boolean isClosed() {
        return isClosed;
    }

    /** A job tells of each change in whether it runs or holds memory. */
    void track(BackgroundJob job, boolean isLive) {
        if (isLive) {
            jobs.add(job);
        } else {
            jobs.remove(job);
        }
        if (job.isStoppable() && !isAnnouncing) {
            isAnnouncing = true;
            SwingUtilities.invokeLater(() -> {
                isAnnouncing = false;
                changed.send(this);
            });
        }
    }

    /** Tells the user that a job has thrown. */
    public void report(Throwable fault) {
        reportFailure.accept(BackgroundJob.describe(fault));
    }
}

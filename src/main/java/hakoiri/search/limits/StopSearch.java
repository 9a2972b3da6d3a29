package hakoiri.search.limits;

import org.jspecify.annotations.Nullable;

/** Unwinds a job that must not go on. {@link SearchControl#run} turns it into an {@link Outcome}. */
public final class StopSearch extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Null if the job was cancelled. */
    private final @Nullable Limit limit;

    private StopSearch(@Nullable Limit limit) {
        super(null, null, false, false);
        this.limit = limit;
    }

    public static StopSearch at(Limit limit) {
        return new StopSearch(limit);
    }

    public static StopSearch cancelled() {
        return new StopSearch(null);
    }

    <T> Outcome<T> outcome() {
        return limit == null ? new Outcome.Cancelled<>() : new Outcome.Limited<>(limit);
    }
}

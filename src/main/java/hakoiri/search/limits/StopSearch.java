package hakoiri.search.limits;

/** Unwinds a search that must not go on. {@link SearchControl#run} turns it into an {@link Outcome}. */
public final class StopSearch extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Reason {
        CANCELLED,
        TIME,
        MEMORY,
        DISK
    }

    private final Reason reason;

    public StopSearch(Reason reason) {
        super(null, null, false, false);
        this.reason = reason;
    }

    Reason reason() {
        return reason;
    }
}

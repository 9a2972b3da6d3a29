package hakoiri.engine.quick;

import hakoiri.search.limits.SearchControl;

/** Counts the work of several searches that share one control, and checks its limits as they go. */
public final class Effort {
    private static final int BOARDS_BETWEEN_CHECKS = 16;

    private final SearchControl control;
    private long expanded;
    private long mostHeld;

    public Effort(SearchControl control) {
        this.control = control;
    }

    public SearchControl control() {
        return control;
    }

    /** The boards that have been expanded so far. */
    public long spent() {
        return expanded;
    }

    /** Counts one expansion by a search that stores {@code held} boards. */
    public void spend(long held) {
        mostHeld = Math.max(mostHeld, held);
        control.count(mostHeld, ++expanded);
        if (expanded % BOARDS_BETWEEN_CHECKS == 0) {
            control.checkLimits();
        }
    }
}

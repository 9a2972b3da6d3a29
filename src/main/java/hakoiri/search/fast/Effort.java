package hakoiri.search.fast;

import hakoiri.search.SearchControl;

/** Counts the work of several searches that share one control, and checks its limits as they go. */
final class Effort {
    private static final int SUCCESSORS_BETWEEN_CHECKS = 1 << 9;

    private final SearchControl control;
    private long expanded;
    private long mostHeld;
    private int untilCheck;

    Effort(SearchControl control) {
        this.control = control;
    }

    SearchControl control() {
        return control;
    }

    /** A board with so many successors was expanded by a search that holds so many boards. */
    void spend(int successors, long held) {
        mostHeld = Math.max(mostHeld, held);
        control.count(mostHeld, ++expanded);
        untilCheck -= 1 + successors;
        if (untilCheck <= 0) {
            untilCheck = SUCCESSORS_BETWEEN_CHECKS;
            control.checkLimits();
        }
    }
}

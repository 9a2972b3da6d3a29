package hakoiri.ui.settings;

import java.util.Locale;

/** What the window shows. The last four lie inside the Solver tab. */
public enum Pane {
    BOARD,
    REVIEW,
    SOLUTION,
    TREE,
    MAP,
    COMPARE;

    public boolean isInSolver() {
        return this != BOARD && this != REVIEW;
    }

    /** Whether it takes most of the window, and leaves the board only a column. */
    public boolean isWorkspace() {
        return isInSolver() && this != SOLUTION;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

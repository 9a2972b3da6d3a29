package hakoiri.ui.model;

import java.util.Locale;

/** What the window shows besides the board. */
public enum Pane {
    NONE,
    SOLUTION,
    TREE,
    MAP,
    LIST,
    COMPARE;

    /** Whether it takes most of the window, with the controls of the search above it. */
    public boolean isWorkspace() {
        return this != NONE && this != SOLUTION;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

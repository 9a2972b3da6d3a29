package hakoiri.ui.settings;

import java.util.Locale;

/** What the window shows besides the board. */
public enum Pane {
    NONE,
    SOLUTION,
    REVIEW,
    TREE,
    MAP,
    LIST,
    COMPARE;

    /** Whether it takes most of the window, with the controls of the search above it. */
    public boolean isWorkspace() {
        return this != NONE && this != SOLUTION && this != REVIEW;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

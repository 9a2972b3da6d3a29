package hakoiri.ui.model;

/** What the window shows beside the board. */
public enum Pane {
    NONE,
    SOLUTION,
    TREE,
    DEPTHS
}

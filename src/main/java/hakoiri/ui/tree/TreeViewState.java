package hakoiri.ui.tree;

import org.jspecify.annotations.Nullable;

/** What the tree's diagram looks at. It outlives the diagram, which is built anew when the window's zoom changes. */
public final class TreeViewState {
    /** Null while there is no tree to show. */
    @Nullable
    TreeViewport viewport;

    /** The mode in which the next tree is first shown. */
    TreeViewport.Mode firstMode = TreeViewport.Mode.FOLLOW;
}

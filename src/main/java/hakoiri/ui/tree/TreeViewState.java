package hakoiri.ui.tree;

import org.jspecify.annotations.Nullable;

/** What the tree's diagram looks at. It outlives the diagram, which is built anew when the window's zoom changes. */
public final class TreeViewState {
    /** Null while there is no tree to show. */
    @Nullable
    TreeViewport viewport;

    /** The mode in which the next tree is first shown. */
    TreeViewport.CameraMode firstMode = TreeViewport.CameraMode.FOLLOW;

    /** For a diagram that always shows the whole tree, unless the user zooms in. */
    public static TreeViewState showingWhole() {
        TreeViewState state = new TreeViewState();
        state.firstMode = TreeViewport.CameraMode.FIT;
        return state;
    }

    /** Lets go of the tree. Of the modes, only the wish to see the whole of it carries over to the next. */
    public void clear() {
        if (viewport != null) {
            firstMode = viewport.mode() == TreeViewport.CameraMode.FIT
                    ? TreeViewport.CameraMode.FIT
                    : TreeViewport.CameraMode.FOLLOW;
            viewport = null;
        }
    }
}

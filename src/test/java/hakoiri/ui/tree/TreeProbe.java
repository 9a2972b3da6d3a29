package hakoiri.ui.tree;

import hakoiri.draw.tree.TreeCamera;
import hakoiri.draw.tree.TreeFrame;
import hakoiri.ui.search.TreeSelection;
import java.awt.Point;
import java.util.Optional;
import javax.swing.JComponent;

/** Lets the window's tests see where the tree's view has put things. */
public final class TreeProbe {
    private TreeProbe() {}

    public static TreeCamera camera(JComponent diagram) {
        return viewport(diagram).camera();
    }

    public static void pan(JComponent diagram, int right, int down) {
        ((TreeView) diagram).move(port -> port.pan(right, down));
    }

    public static Point middleOf(JComponent diagram, int node) {
        TreeFrame frame = viewport(diagram).frame();
        return new Point((int) frame.x(node), (int) frame.y(node));
    }

    /** Whether the node has come to rest, and has been painted there. */
    public static boolean isShown(JComponent diagram, int node) {
        return !viewport(diagram).isMoving()
                && ((TreeView) diagram).at(middleOf(diagram, node)).equals(Optional.of(TreeSelection.of(node)));
    }

    private static TreeViewport viewport(JComponent diagram) {
        return ((TreeView) diagram).viewport().orElseThrow();
    }
}

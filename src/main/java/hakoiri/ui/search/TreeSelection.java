package hakoiri.ui.search;

import hakoiri.solve.tree.BoardTree;

/**
 * A board of a search's tree that the user has chosen.
 *
 * @param repeat which of the node's moves to a board seen before is meant, or -1 for the node itself
 */
public record TreeSelection(int node, int repeat) {
    public static TreeSelection of(int node) {
        return new TreeSelection(node, -1);
    }

    public boolean isRepeat() {
        return repeat >= 0;
    }

    public BoardTree.Item itemIn(BoardTree tree) {
        return isRepeat() ? tree.repeat(node, repeat) : tree.item(node);
    }
}

package hakoiri.ui.tree;

import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import hakoiri.ui.search.TreeSelection;
import java.util.Arrays;
import java.util.List;
import javax.swing.event.EventListenerList;
import javax.swing.event.TreeModelEvent;
import javax.swing.event.TreeModelListener;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;
import org.jspecify.annotations.Nullable;

/**
 * A search's tree as Swing's {@link TreeModel}. A row is only a pair of numbers, a {@link TreeSelection}, so neither the
 * size of the tree nor its branching factor matters. A board's children come first, and then its repeats.
 */
final class SearchTreeModel implements TreeModel {
    /**
     * Swing's layout recurses along a path, and a depth-first search goes deep enough to overflow the stack. So a path has
     * fewer than twice as many rows as this, and that of a deeper board begins at an ancestor at least this far above.
     */
    static final int LEVELS_ABOVE = 250;

    private final EventListenerList listeners = new EventListenerList();
    private BoardTree tree;
    private TreeSelection root = TreeSelection.of(SearchTree.ROOT);

    SearchTreeModel(BoardTree tree) {
        this.tree = tree;
    }

    BoardTree tree() {
        return tree;
    }

    /** Shows a later moment of the same tree. If one of the expanded rows has grown, Swing collapses them all. */
    void advance(BoardTree later, List<TreePath> expanded) {
        boolean hasGrown = growsIn(later, expanded);
        tree = later;
        if (hasGrown) {
            reload();
        }
    }

    /** Whether any of these rows has more moves at a later moment. */
    boolean growsIn(BoardTree later, List<TreePath> paths) {
        return paths.stream()
                .map(path -> rowOf(path).node())
                .anyMatch(node -> later.movesTried(node) != tree.movesTried(node));
    }

    /** The path to a row. The model's root moves to where that path begins. */
    TreePath reach(TreeSelection row) {
        int[] nodes = tree.nodes().pathTo(row.node());
        int first = Math.max(0, (nodes.length - 1) / LEVELS_ABOVE - 1) * LEVELS_ABOVE;
        if (nodes[first] != root.node()) {
            root = TreeSelection.of(nodes[first]);
            reload();
        }
        TreePath path = new TreePath(Arrays.stream(nodes, first, nodes.length)
                .mapToObj(TreeSelection::of)
                .toArray());
        return row.isRepeat() ? path.pathByAddingChild(row) : path;
    }

    static TreeSelection rowOf(TreePath path) {
        return (TreeSelection) path.getLastPathComponent();
    }

    private void reload() {
        for (TreeModelListener listener : listeners.getListeners(TreeModelListener.class)) {
            listener.treeStructureChanged(new TreeModelEvent(this, new TreePath(root)));
        }
    }

    @Override
    public TreeSelection getRoot() {
        return root;
    }

    @Override
    public int getChildCount(Object parent) {
        TreeSelection row = (TreeSelection) parent;
        return row.isRepeat() ? 0 : tree.movesTried(row.node());
    }

    @Override
    public boolean isLeaf(Object row) {
        return getChildCount(row) == 0;
    }

    @Override
    public TreeSelection getChild(Object parent, int index) {
        int node = ((TreeSelection) parent).node();
        int child = tree.nodes().firstChild(node) + index;
        int end = tree.nodes().endOfChildren(node);
        return child < end ? TreeSelection.of(child) : new TreeSelection(node, child - end);
    }

    @Override
    public int getIndexOfChild(@Nullable Object parent, @Nullable Object child) {
        if (!(parent instanceof TreeSelection above && child instanceof TreeSelection row)) {
            return -1;
        }
        SearchTree<PackedBoard> nodes = tree.nodes();
        int number = row.isRepeat() ? nodes.endOfChildren(row.node()) + row.repeat() : row.node();
        int index = number - nodes.firstChild(above.node());
        return index >= 0
                        && index < getChildCount(above)
                        && getChild(above, index).equals(row)
                ? index
                : -1;
    }

    @Override
    public void valueForPathChanged(TreePath path, Object value) {
        throw new UnsupportedOperationException("A search's tree cannot be edited");
    }

    @Override
    public void addTreeModelListener(TreeModelListener listener) {
        listeners.add(TreeModelListener.class, listener);
    }

    @Override
    public void removeTreeModelListener(TreeModelListener listener) {
        listeners.remove(TreeModelListener.class, listener);
    }
}

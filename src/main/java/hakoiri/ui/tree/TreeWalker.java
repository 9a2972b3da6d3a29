package hakoiri.ui.tree;

import hakoiri.draw.tree.TreeLayout;
import hakoiri.draw.tree.TreeScene;
import hakoiri.puzzle.Direction;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.ui.search.TreeSelection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Where the arrow keys lead in a tree: up to the parent, down to the first child, and sideways along a depth. */
final class TreeWalker {
    private final SearchTree<PackedBoard> tree;
    private final TreeLayout layout;

    TreeWalker(TreeScene scene) {
        tree = scene.tree();
        layout = scene.layout();
    }

    /** The selection stays where it is if there is nothing in that direction. */
    TreeSelection next(TreeSelection from, Direction way) {
        int node = from.node();
        boolean hasChildren = layout.size(node) > 1;
        if (from.isRepeat()) {
            int repeat = from.repeat() + way.columns();
            if (way == Direction.UP) {
                return TreeSelection.of(node);
            }
            if (repeat >= tree.repeatCount(node)) {
                return hasChildren ? TreeSelection.of(tree.firstChild(node)) : from;
            }
            return new TreeSelection(node, Math.max(0, repeat));
        }
        return switch (way) {
            case UP -> TreeSelection.of(Math.max(SearchTree.ROOT, tree.parent(node)));
            case DOWN ->
                tree.repeatCount(node) > 0
                        ? new TreeSelection(node, 0)
                        : TreeSelection.of(hasChildren ? tree.firstChild(node) : node);
            case LEFT, RIGHT -> TreeSelection.of(neighbour(node, way.columns()));
        };
    }

    /** Climbs until a sibling on that side leads down to the node's depth, and descends along its near edge. */
    private int neighbour(int node, int side) {
        int depth = tree.depth(node);
        for (int above = node; above != SearchTree.ROOT; above = tree.parent(above)) {
            int parent = tree.parent(above);
            for (int sibling = above + side; sibling < tree.size() && tree.parent(sibling) == parent; sibling += side) {
                int found = nearestAt(depth, sibling, side);
                if (found != SearchTree.NONE) {
                    return found;
                }
            }
        }
        return node;
    }

    private int nearestAt(int depth, int root, int side) {
        for (Deque<Integer> stack = new ArrayDeque<>(List.of(root)); !stack.isEmpty(); ) {
            int node = stack.pop();
            if (tree.depth(node) == depth) {
                return node;
            }
            int first = tree.firstChild(node);
            int count = layout.deepest(node) >= depth ? tree.endOfChildren(node) - first : 0;
            for (int i = 0; i < count; i++) {
                stack.push(side > 0 ? first + count - 1 - i : first + i);
            }
        }
        return SearchTree.NONE;
    }
}

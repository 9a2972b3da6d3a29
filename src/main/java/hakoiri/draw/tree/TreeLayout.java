package hakoiri.draw.tree;

import hakoiri.search.watch.SearchTree;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * Places the nodes of a tree in columns. Each leaf gets a column of its own, from left to right, and each parent stands
 * over the middle of its columns, though never beyond its first or last child. So a subtree fills a range of columns that no other shares: nodes cannot
 * overlap, and a subtree that is out of view can be skipped whole. As the tree grows, nodes keep their order.
 *
 * <p>A node may have extra leaves that are not nodes of the tree, such as moves that were skipped. They come first.
 */
public final class TreeLayout {
    private final int[] lefts;
    private final int[] widths;
    private final int[] sizes;
    private final int[] deepests;

    /** The middle of each node, in halves of a column. */
    private final int[] middles;

    private final BitSet waitsBelow = new BitSet();

    /** A child's number is greater than its parent's, so each pass is a plain loop, however deep the tree is. */
    TreeLayout(SearchTree<?> tree, IntUnaryOperator extraLeaves) {
        int count = tree.size();
        lefts = new int[count];
        widths = new int[count];
        sizes = new int[count];
        deepests = new int[count];
        middles = new int[count];
        int[] extras = new int[count];
        Arrays.setAll(extras, extraLeaves);
        measure(tree, extras);
        for (int node = 1; node < count; node++) {
            int parent = tree.parent(node);
            lefts[node] = tree.parent(node - 1) == parent
                    ? lefts[node - 1] + widths[node - 1]
                    : lefts[parent] + extras[parent];
        }
        centre(tree, extras);
    }

    private void measure(SearchTree<?> tree, int[] extras) {
        for (int node = tree.size() - 1; node >= 0; node--) {
            widths[node] = Math.max(1, widths[node] + extras[node]);
            sizes[node]++;
            deepests[node] = Math.max(deepests[node], tree.depth(node) + Math.min(1, extras[node]));
            if (tree.status(node) == SearchTree.NodeStatus.WAITING) {
                waitsBelow.set(node);
            }
            if (node != SearchTree.ROOT) {
                int parent = tree.parent(node);
                widths[parent] += widths[node];
                sizes[parent] += sizes[node];
                deepests[parent] = Math.max(deepests[parent], deepests[node]);
                if (waitsBelow.get(node)) {
                    waitsBelow.set(parent);
                }
            }
        }
    }

    private void centre(SearchTree<?> tree, int[] extras) {
        for (int node = tree.size() - 1; node >= 0; node--) {
            if (sizes[node] == 1) {
                middles[node] = 2 * lefts[node] + widths[node];
            } else {
                int first = extras[node] > 0 ? 2 * lefts[node] + 1 : middles[tree.firstChild(node)];
                middles[node] = Math.max(
                        first, Math.min(middles[tree.endOfChildren(node) - 1], 2 * lefts[node] + widths[node]));
            }
        }
    }

    /** Where the middle of a node is, in columns from the left edge. */
    public double x(int node) {
        return middles[node] / 2.0;
    }

    /** Where the middle of one of a node's extra leaves is. */
    double leafX(int node, int index) {
        return lefts[node] + index + 0.5;
    }

    /** The first column of a node's subtree. */
    public int left(int node) {
        return lefts[node];
    }

    /** How many columns a node's subtree fills. */
    public int width(int node) {
        return widths[node];
    }

    /** How many nodes a subtree has, its root included. */
    public int size(int node) {
        return sizes[node];
    }

    /** The greatest depth in a node's subtree. */
    public int deepest(int node) {
        return deepests[node];
    }

    /** Whether any node of a subtree is in the frontier. */
    boolean hasWaiting(int node) {
        return waitsBelow.get(node);
    }
}

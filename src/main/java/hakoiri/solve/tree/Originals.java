package hakoiri.solve.tree;

import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/** The first node of each board in a growing tree. It reads the tree only as far as it is asked about. */
final class Originals {
    /** An index of a whole huge tree would take the memory that the search saves by having no visited set. */
    private static final int MOST_INDEXED = 200_000;

    private final Map<PackedBoard, Integer> firstNodes = new HashMap<>();
    private int indexed;

    /** The first node with this node's board, if that is an earlier one. */
    OptionalInt of(SearchTree<PackedBoard> tree, int node) {
        for (; indexed < Math.min(node, MOST_INDEXED); indexed++) {
            firstNodes.putIfAbsent(tree.state(indexed), indexed);
        }
        int first = firstNodes.getOrDefault(tree.state(node), node);
        return first < node ? OptionalInt.of(first) : OptionalInt.empty();
    }
}

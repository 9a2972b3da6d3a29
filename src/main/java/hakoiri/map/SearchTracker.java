package hakoiri.map;

import hakoiri.engine.graph.BoardGraph;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds a growing search's boards on a map. Each node is looked up only once. One thread at a time may use it. */
public final class SearchTracker {
    private final BoardGraph graph;
    private final BoardMap map;
    private @Nullable SearchTree<PackedBoard> tracked;

    /** The board of each node that has been looked up. */
    private int[] boards = new int[0];

    private int known;

    public SearchTracker(BoardMap map) {
        this.map = map;
        graph = map.graph();
    }

    public SearchMarks marksOf(SearchTree<PackedBoard> tree) {
        lookUpNewNodes(tree);
        BitSet expanded = new BitSet(graph.size());
        BitSet frontier = new BitSet(graph.size());
        for (int node = 0; node < tree.size(); node++) {
            SearchTree.NodeStatus status = tree.status(node);
            if (boards[node] == BoardGraph.ABSENT) {
                continue;
            }
            if (status == SearchTree.NodeStatus.WAITING) {
                frontier.set(boards[node]);
            } else if (status == SearchTree.NodeStatus.EXPANDED || status == SearchTree.NodeStatus.GOAL) {
                expanded.set(boards[node]);
            }
        }
        return new SearchMarks(expanded, frontier);
    }

    private void lookUpNewNodes(SearchTree<PackedBoard> tree) {
        if (tracked == null || !tracked.sharesNumbersWith(tree)) {
            known = 0;
        }
        tracked = tree;
        if (boards.length < tree.size()) {
            boards = Arrays.copyOf(boards, tree.size() + tree.size() / 2);
        }
        for (; known < tree.size(); known++) {
            boards[known] = map.find(tree.state(known));
        }
    }
}

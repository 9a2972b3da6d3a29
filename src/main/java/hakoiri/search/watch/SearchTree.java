package hakoiri.search.watch;

import hakoiri.search.Node;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * The nodes that a search had made at one moment, each known by its {@linkplain Node#number number}. A parent's number is
 * less than its children's. Any thread may read the tree. Its shape never changes, though the statuses follow the search
 * while that runs on.
 */
public final class SearchTree<S> {
    public static final int ROOT = 0;
    public static final int NONE = -1;

    /** Where a node stands in the search. */
    public enum NodeStatus {
        /** In the frontier. */
        WAITING,
        EXPANDED,
        /** Never put in the frontier, because it lies beyond the round's limit or the search ended first. */
        CUT_OFF,
        /** Removed from the frontier, because a shorter way to its state was found. */
        REPLACED,
        /** The search ended here. */
        GOAL,
        /** Left from an earlier round, and not yet reached in this one. */
        KEPT
    }

    private static final List<NodeStatus> STATUSES = List.of(NodeStatus.values());

    private final TreeRecorder<S> recorder;
    private final Object[] states;
    private final int size;
    private final int repeats;
    private final int round;
    private final int[] nodesPerDepth;

    SearchTree(TreeRecorder<S> recorder, Object[] states, int size, int repeats, int round, int[] nodesPerDepth) {
        this.recorder = recorder;
        this.states = states;
        this.size = size;
        this.repeats = repeats;
        this.round = round;
        this.nodesPerDepth = nodesPerDepth;
    }

    public int size() {
        return size;
    }

    /** Whether both are moments of one tree, in which a number always means the same node. */
    public boolean sharesNumbersWith(SearchTree<S> other) {
        return recorder.equals(other.recorder);
    }

    @SuppressWarnings("unchecked")
    public S state(int node) {
        return (S) states[node];
    }

    /** The parent's number, or {@link #NONE} for the root. */
    public int parent(int node) {
        return recorder.parents.get(node);
    }

    public int depth(int node) {
        return recorder.depths.get(node);
    }

    public int heuristic(int node) {
        return recorder.heuristics.get(node);
    }

    /** Whether the search has tried a node's moves, in this round or in an earlier one. */
    public boolean wasExpanded(int node) {
        return status(node) == NodeStatus.EXPANDED || repeatCount(node) > 0 || endOfChildren(node) > firstChild(node);
    }

    public NodeStatus status(int node) {
        int mark = recorder.marks.get(node);
        return mark >> TreeRecorder.STATUS_BITS < round
                ? NodeStatus.KEPT
                : STATUSES.get(mark & ((1 << TreeRecorder.STATUS_BITS) - 1));
    }

    /** A node's place in the order in which the current round took its nodes, from 1; nothing if it has not taken this one. */
    public OptionalInt turn(int node) {
        int turn = recorder.turns.get(node);
        return turn == 0 || status(node) == NodeStatus.KEPT ? OptionalInt.empty() : OptionalInt.of(turn);
    }

    /** Whether the search keeps a visited set. */
    public boolean remembersVisited() {
        return recorder.keepsTree;
    }

    /** The number of a node's first child. The others follow it, up to {@link #endOfChildren}. */
    public int firstChild(int node) {
        return Math.min(size, recorder.firstChildren.get(node));
    }

    /** The number after that of the last child. It equals {@link #firstChild} if there are no children. */
    public int endOfChildren(int node) {
        int end = firstChild(node);
        while (end < size && parent(end) == node) {
            end++;
        }
        return end;
    }

    /** How many of a node's successors were skipped because the search had met them before. */
    public int repeatCount(int node) {
        int count = recorder.repeatCounts.get(node);
        return recorder.firstRepeats.get(node) + count <= repeats ? count : 0;
    }

    /** The earlier node that one of the skipped successors led to. */
    public int repeat(int node, int index) {
        return recorder.repeats.get(recorder.firstRepeats.get(node) + index);
    }

    /** The shallowest node with this state, or {@link #NONE}. It looks at every node. */
    public int find(S state) {
        int found = NONE;
        for (int node = 0; node < size; node++) {
            if (state.equals(states[node]) && (found == NONE || depth(node) < depth(found))) {
                found = node;
            }
        }
        return found;
    }

    /** The nodes from the root down to this one, so that the index of each is its depth. */
    public int[] pathTo(int node) {
        int[] path = new int[depth(node) + 1];
        for (int above = node; above != NONE; above = parent(above)) {
            path[depth(above)] = above;
        }
        return path;
    }

    public List<S> statesTo(int node) {
        return Arrays.stream(pathTo(node)).mapToObj(this::state).toList();
    }

    public int deepest() {
        return nodesPerDepth.length - 1;
    }

    public List<Integer> nodesPerDepth() {
        return Arrays.stream(nodesPerDepth).boxed().toList();
    }
}

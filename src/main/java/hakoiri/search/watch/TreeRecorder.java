package hakoiri.search.watch;

import hakoiri.search.Node;
import hakoiri.search.limits.Capacity;
import java.util.Arrays;

/**
 * Writes down the nodes of a search as it makes them, in whatever order that is. When it is full it takes no more, and the
 * search may go on without it. Only the search's thread uses it; others read a {@link SearchTree}.
 */
final class TreeRecorder<S> {
    /** A node's mark holds its status, and above these bits the round in which it got that status. */
    static final int STATUS_BITS = 3;

    final IntPages parents = new IntPages();
    final IntPages depths = new IntPages();
    final IntPages heuristics = new IntPages();
    final IntPages marks = new IntPages();

    /** How many nodes the round had taken when it took this one, or 0 if this one was not taken since it was last reached. */
    final IntPages turns = new IntPages();

    /** A node's children are made together, so their numbers follow each other. This is the first, or 0 for none. */
    final IntPages firstChildren = new IntPages();

    /** The earlier nodes that skipped successors led to. A node's own are a range of this list. */
    final IntPages repeats = new IntPages();

    final IntPages firstRepeats = new IntPages();
    final IntPages repeatCounts = new IntPages();

    private final Capacity capacity;
    final boolean keepsTree;
    private final IntPages nodesPerDepth = new IntPages();
    private Object[] states = new Object[64];
    private int size;
    private int round;
    private int takenInRound;
    private boolean isCutShort;

    /** The node whose successors are being recorded, or {@link SearchTree#NONE} if there was no room for them. */
    private int current = SearchTree.NONE;

    TreeRecorder(Capacity capacity, boolean keepsTree) {
        this.capacity = capacity;
        this.keepsTree = keepsTree;
    }

    /** The recorder for the next round: this one if the search keeps its tree, and else one with only the start. */
    TreeRecorder<S> nextRound(Node<S> start) {
        TreeRecorder<S> next = keepsTree ? this : new TreeRecorder<>(capacity, false);
        next.round++;
        next.takenInRound = 0;
        if (!keepsTree) {
            next.generated(start);
        }

        return next;
    }

    /** Even the start may have failed to be recorded, if memory ran out. */
    boolean isEmpty() {
        return size == 0;
    }

    SearchTree<S> tree() {
        int[] perDepth = new int[nodesPerDepth.size()];
        Arrays.setAll(perDepth, nodesPerDepth::get);
        return new SearchTree<>(this, states, size, repeats.size(), round, perDepth);
    }

    void generated(Node<S> node) {
        if (isCutShort) {
            return;
        }
        if (size == states.length) {
            states = Arrays.copyOf(states, size + size / 2);
        }
        states[size] = node.state();
        parents.add(size == 0 ? SearchTree.NONE : current);
        depths.add(node.g());
        heuristics.add(node.h());
        marks.add(markOf(SearchTree.NodeStatus.CUT_OFF));
        turns.add(0);
        firstChildren.add(0);
        firstRepeats.add(0);
        repeatCounts.add(0);
        if (size > 0 && firstChildren.get(current) == 0) {
            firstChildren.set(current, size);
        }
        if (node.g() == nodesPerDepth.size()) {
            nodesPerDepth.add(0);
        }
        nodesPerDepth.set(node.g(), nodesPerDepth.get(node.g()) + 1);
        // Last, so that running out of memory above leaves a whole tree.
        size++;
    }

    void taken(Node<S> node) {
        isCutShort = isCutShort || !capacity.allows(size);
        current = isCutShort ? SearchTree.NONE : (int) NumberedNode.numberOf(node);
        takenInRound++;
        mark(node, SearchTree.NodeStatus.EXPANDED);
    }

    void repeated(Node<S> earlier) {
        if (!isCutShort) {
            if (repeatCounts.get(current) == 0) {
                firstRepeats.set(current, repeats.size());
            }
            repeats.add((int) NumberedNode.numberOf(earlier));
            repeatCounts.set(current, repeatCounts.get(current) + 1);
        }
    }

    void added(Node<S> node) {
        mark(node, SearchTree.NodeStatus.WAITING);
    }

    void cutOff(Node<S> child) {
        mark(child, SearchTree.NodeStatus.CUT_OFF);
    }

    void replaced(Node<S> earlier) {
        mark(earlier, SearchTree.NodeStatus.REPLACED);
    }

    /** The search has ended at this node. */
    void solved(Node<S> goal) {
        mark(goal, SearchTree.NodeStatus.GOAL);
    }

    private void mark(Node<S> node, SearchTree.NodeStatus status) {
        if (NumberedNode.numberOf(node) < size) {
            int number = (int) NumberedNode.numberOf(node);
            marks.set(number, markOf(status));
            if (status != SearchTree.NodeStatus.GOAL) {
                turns.set(number, status == SearchTree.NodeStatus.EXPANDED ? takenInRound : 0);
            }
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private int markOf(SearchTree.NodeStatus status) {
        return round << STATUS_BITS | status.ordinal();
    }
}

package hakoiri.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state, together with the way by which a search reached it. Following the parents leads back to the start. */
public final class Node<S> {
    private final S state;
    private final @Nullable Node<S> parent;
    private final int depth;
    private final int heuristic;
    private final long number;

    /** Set only by the searches that keep their tree between rounds. */
    @Nullable
    List<Node<S>> keptChildren;

    Node(S state, @Nullable Node<S> parent, int heuristic, long number) {
        this.state = state;
        this.parent = parent;
        this.heuristic = heuristic;
        this.number = number;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    public S state() {
        return state;
    }

    /** The node that this one is a child of, or null for the start. */
    public @Nullable Node<S> parent() {
        return parent;
    }

    /** The moves from the start to here, which textbooks call g. */
    public int depth() {
        return depth;
    }

    /** The estimated moves from here to a goal, which textbooks call h. It is 0 in a search that uses no estimate. */
    public int heuristic() {
        return heuristic;
    }

    /** The estimated length of a solution through this node, which textbooks call f. */
    public int estimatedTotal() {
        return depth + heuristic;
    }

    /** Nodes are numbered from 0 in the order in which the search made them. */
    public long number() {
        return number;
    }

    /** The states from the start to this one, both included. */
    public List<S> path() {
        Deque<S> path = new ArrayDeque<>();
        for (Node<S> node = this; node != null; node = node.parent) {
            path.addFirst(node.state);
        }
        return List.copyOf(path);
    }
}

package hakoiri.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state, together with the way by which a search reached it. Following the parents leads back to the start. */
public class Node<S> {
    private final S state;
    private final @Nullable Node<S> parent;
    private final int g;
    private final int h;

    public Node(S state, @Nullable Node<S> parent, int h) {
        this.state = state;
        this.parent = parent;
        this.g = parent == null ? 0 : parent.g + 1;
        this.h = h;
    }

    public S state() {
        return state;
    }

    /** The node that this one is a child of, or null for the start. */
    public @Nullable Node<S> parent() {
        return parent;
    }

    /** The moves from the start to here, which is the node's depth. */
    public int g() {
        return g;
    }

    /** The estimated moves from here to a goal. It is 0 in a blind search. */
    public int h() {
        return h;
    }

    /** The estimated length of a solution through this node. */
    public int f() {
        return g + h;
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

package hakoiri.search.watch;

import hakoiri.search.Node;
import java.util.IdentityHashMap;

/**
 * Counts the nodes that a search has in memory. One that remembers visited states holds all that it has made. One that
 * does not holds only the waiting nodes and their ancestors: a node is let go when nothing below it waits any more.
 */
final class HeldNodes<S> {
    private final boolean holdsAll;

    /** For each expanded node that is still held, how many of its children are. */
    private final IdentityHashMap<Node<S>, Integer> heldChildren = new IdentityHashMap<>();

    private long count;
    private long most;

    HeldNodes(boolean holdsAll) {
        this.holdsAll = holdsAll;
    }

    long count() {
        return count;
    }

    long most() {
        return most;
    }

    void generated() {
        most = Math.max(most, ++count);
    }

    /** Of the children that an expansion made, some went into the frontier. The others are let go. */
    void expanded(Node<S> node, int generated, int added) {
        if (holdsAll) {
            return;
        }
        count -= generated - added;
        if (added > 0) {
            heldChildren.put(node, added);
            return;
        }
        // The start is never let go, since the next round begins there.
        for (Node<S> parent = node.parent(); parent != null; parent = parent.parent()) {
            count--;
            if (heldChildren.merge(parent, -1, Integer::sum) > 0) {
                return;
            }
            heldChildren.remove(parent);
        }
    }
}

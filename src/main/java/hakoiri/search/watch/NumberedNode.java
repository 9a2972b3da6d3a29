package hakoiri.search.watch;

import hakoiri.search.Node;
import org.jspecify.annotations.Nullable;

/** A node with its number, from 0 in the order in which the search made them. */
final class NumberedNode<S> extends Node<S> {
    private final long number;

    NumberedNode(S state, @Nullable Node<S> parent, int h, long number) {
        super(state, parent, h);
        this.number = number;
    }

    /** Every node of a monitored search is numbered, since the monitor makes them. */
    static long numberOf(Node<?> node) {
        return ((NumberedNode<?>) node).number;
    }
}

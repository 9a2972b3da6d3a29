package hakoiri.search.watch;

import hakoiri.search.Node;

/** A {@link Node} without its links, so that keeping it does not keep the search's memory. */
public record NodeSummary<S>(long number, S state, int depth, int heuristic) {
    NodeSummary(Node<S> node) {
        this(NumberedNode.numberOf(node), node.state(), node.g(), node.h());
    }
}

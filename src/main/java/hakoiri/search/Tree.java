package hakoiri.search;

import java.util.List;

/** Where a search that works in rounds gets its nodes: a {@link RegrownTree} or a {@link KeptTree}. */
public interface Tree<S> {
    /** The node of the start. Ask for it once. */
    Node<S> root();

    /** A node's children, in the order of their moves. */
    List<Node<S>> childrenOf(Node<S> node);
}

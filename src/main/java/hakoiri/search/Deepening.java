package hakoiri.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What the two searches that work in rounds share: how a node gets its children.
 *
 * <p>If visited states are remembered, the tree is kept between rounds. A node that is met again is not worked out again:
 * the search continues through the children that it already has. Otherwise each round builds its tree anew, and holds
 * only its path and the nodes that wait beside it.
 */
abstract class Deepening<S> extends Search<S> {
    private final boolean keepsTree;

    Deepening(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) {
        super(space, visited, listener);
        keepsTree = visited instanceof Visited.Everything;
    }

    /** The estimate that a new node carries. */
    abstract int heuristic(S state);

    void startRound(int limit) {
        if (!keepsTree) {
            // Only the start is left of the last tree, so the numbers begin again after it.
            nextNumber = 1;
        }
        listener.roundStarted(limit);
    }

    /** A node's children, the last move first, so that pushing them in turn leaves the first move on top of the stack. */
    List<Node<S>> childrenOf(Node<S> node) {
        if (node.keptChildren != null) {
            return node.keptChildren;
        }
        List<Node<S>> children = new ArrayList<>();
        for (S state : space.successors(node.state())) {
            Node<S> earlier = visited.find(state, node);
            // A state that was met only at a greater depth counts as new, or a shortest solution could be missed.
            if (earlier != null && earlier.depth() <= node.depth() + 1) {
                listener.repeated(earlier);
                continue;
            }
            Node<S> child = newNode(state, node, heuristic(state));
            visited.add(child);
            children.add(child);
        }
        Collections.reverse(children);
        if (keepsTree) {
            node.keptChildren = List.copyOf(children);
        }
        return children;
    }
}

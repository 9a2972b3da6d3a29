package hakoiri.search;

import java.util.ArrayList;
import java.util.List;

/**
 * Depth-first search that goes no deeper than a limit. A node at the limit is tested, but never taken. The stack is
 * explicit, so that it can be shown and a deep limit cannot overflow the thread's own.
 */
record DepthLimitedSearch<S>(StateSpace<S> space, Tree<S> tree, SearchListener<S> listener) {
    sealed interface Result<S> {}

    record Found<S>(Node<S> goal) implements Result<S> {}

    /** No goal lies within the limit, but there are nodes at the limit, so one may lie deeper. */
    record CutOff<S>() implements Result<S> {}

    /** The whole tree lies within the limit, and holds no goal. */
    record Failure<S>() implements Result<S> {}

    /** Searches below a start that is no goal itself. The limit is at least 1. */
    Result<S> search(Node<S> start, int limit) {
        StackFrontier<S> frontier = new StackFrontier<>(start);
        listener.started(frontier);
        boolean wasCutOff = false;
        while (!frontier.isEmpty()) {
            Node<S> node = frontier.pop();
            listener.taken(node);
            List<Node<S>> withinLimit = new ArrayList<>();
            for (Node<S> child : tree.childrenOf(node)) {
                if (space.isGoal(child.state())) {
                    return new Found<>(child);
                }
                if (child.g() == limit) {
                    wasCutOff = true;
                    listener.cutOff(child);
                } else {
                    withinLimit.add(child);
                }
            }
            frontier.pushFirstOnTop(withinLimit, listener);
            listener.expanded(node);
        }
        return wasCutOff ? new CutOff<>() : new Failure<>();
    }
}

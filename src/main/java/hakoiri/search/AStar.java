package hakoiri.search;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Optional;
import java.util.TreeSet;

/**
 * A* search. The frontier holds the nodes that have been found but not yet expanded, and A* always takes the one with the
 * least f = g + h. Here g is the node's depth, the moves from the start to it, and h is the heuristic's estimate of the
 * moves from it to a goal. So f estimates the length of the best solution through the node.
 *
 * <p>The heuristic never overestimates. When a goal is taken, its f is its true length, and no node still waiting has a
 * lesser f, so none can lead to a shorter solution. That is why a goal counts only when it is taken, and not when it is
 * first seen. The calls to the listener only report what happens.
 */
final class AStar<S> extends Search<S> {
    /** The least f first. Of equals, the one that seems nearest to a goal, and then the oldest. */
    private final Comparator<Node<S>> bestFirst = Comparator.<Node<S>>comparingInt(Node::estimatedTotal)
            .thenComparingInt(Node::heuristic)
            .thenComparingLong(Node::number);

    AStar(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) {
        super(space, visited, listener);
    }

    @Override
    Optional<Node<S>> run() {
        Node<S> start = newNode(space.start(), null, space.heuristic(space.start()));
        // A sorted set is a priority queue that can also remove any node quickly.
        TreeSet<Node<S>> frontier = new TreeSet<>(bestFirst);
        frontier.add(start);
        visited.add(start);
        listener.started(frontier);

        while (!frontier.isEmpty()) {
            Node<S> node = requireNonNull(frontier.pollFirst());
            if (space.isGoal(node.state())) {
                return Optional.of(node);
            }
            listener.expanding(node);
            for (S state : space.successors(node.state())) {
                Node<S> earlier = visited.find(state, node);
                if (earlier != null && earlier.depth() <= node.depth() + 1) {
                    listener.repeated(earlier);
                    continue;
                }
                // The state is new, or this way to it is shorter and takes the place of the earlier one.
                if (earlier != null && frontier.remove(earlier)) {
                    listener.replaced(earlier);
                }
                Node<S> child = newNode(state, node, space.heuristic(state));
                visited.add(child);
                frontier.add(child);
                listener.added(child);
            }
            listener.expanded(node);
        }
        return Optional.empty();
    }
}

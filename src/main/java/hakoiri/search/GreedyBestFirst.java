package hakoiri.search;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Greedy best-first search. It always expands the node that the heuristic puts nearest to a goal, however long the way to
 * that node was. It often finds a solution soon, but not always a shortest one.
 */
final class GreedyBestFirst<S> extends Search<S> {
    /** The least h first, and of equals the oldest. */
    private final Comparator<Node<S>> bestFirst =
            Comparator.<Node<S>>comparingInt(Node::heuristic).thenComparingLong(Node::number);

    GreedyBestFirst(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) {
        super(space, visited, listener);
    }

    @Override
    Optional<Node<S>> run() {
        Node<S> start = newNode(space.start(), null, space.heuristic(space.start()));
        if (space.isGoal(start.state())) {
            return Optional.of(start);
        }
        TreeSet<Node<S>> frontier = new TreeSet<>(bestFirst);
        frontier.add(start);
        visited.add(start);
        listener.started(frontier);

        while (!frontier.isEmpty()) {
            Node<S> node = requireNonNull(frontier.pollFirst());
            listener.expanding(node);
            for (S state : space.successors(node.state())) {
                Node<S> earlier = visited.find(state, node);
                if (earlier != null) {
                    listener.repeated(earlier);
                    continue;
                }
                Node<S> child = newNode(state, node, space.heuristic(state));
                if (space.isGoal(state)) {
                    return Optional.of(child);
                }
                visited.add(child);
                frontier.add(child);
                listener.added(child);
            }
            listener.expanded(node);
        }
        return Optional.empty();
    }
}

package hakoiri.search;

import java.util.Comparator;
import java.util.Optional;

/**
 * A* search. It always takes the node with the least f = g + h, where g is the moves from the start to the node and h the
 * estimated moves from it to a goal. Of equals it takes the least h, and then the one found first.
 *
 * <p>A goal counts only when it is taken, and not when it is found. Its f is then its true length, and no waiting node has a
 * lesser f. If the heuristic is admissible, none of them can lead to a shorter solution.
 */
public record AStar<S>(StateSpace<S> space, Heuristic<S> heuristic, Visited<S> visited, SearchListener<S> listener)
        implements Search<S> {
    @Override
    public Optional<Node<S>> run() {
        Node<S> start = listener.newNode(space.start(), null, heuristic.estimate(space.start()));
        PriorityFrontier<S> frontier =
                new PriorityFrontier<>(Comparator.<Node<S>>comparingInt(Node::f).thenComparingInt(Node::h));
        frontier.add(start);
        visited.add(start);
        listener.started(frontier);
        while (!frontier.isEmpty()) {
            Node<S> node = frontier.takeBest();
            listener.taken(node);
            if (space.isGoal(node.state())) {
                return Optional.of(node);
            }
            for (S state : space.successors(node.state())) {
                int g = node.g() + 1;
                Node<S> earlier = visited.find(state, node);
                if (earlier != null && earlier.g() <= g) {
                    listener.repeated(earlier);
                    continue;
                }
                if (earlier != null) {
                    replace(earlier, frontier);
                }
                int h = heuristic.estimate(state);
                Node<S> child = listener.newNode(state, node, h);
                visited.add(child);
                frontier.add(child);
                listener.added(child);
            }
            listener.expanded(node);
        }
        return Optional.empty();
    }

    /** A shorter way to the node's state was found. If the node was already expanded, the new one reopens its state. */
    private void replace(Node<S> earlier, PriorityFrontier<S> frontier) {
        if (frontier.discard(earlier)) {
            listener.replaced(earlier);
        }
    }
}

package hakoiri.search;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Breadth-first search. The frontier is a queue, so all states one move from the start are expanded before any that is
 * two moves away, and so on. The first goal that it meets is therefore a nearest one.
 */
public record BreadthFirst<S>(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener)
        implements Search<S> {
    @Override
    public Optional<Node<S>> run() {
        Node<S> start = listener.newNode(space.start(), null, 0);
        if (space.isGoal(start.state())) {
            return Optional.of(start);
        }
        Queue<Node<S>> frontier = new ArrayDeque<>(List.of(start));
        visited.add(start);
        listener.started(frontier);
        while (!frontier.isEmpty()) {
            Node<S> node = frontier.remove();
            listener.taken(node);
            for (S state : space.successors(node.state())) {
                Node<S> earlier = visited.find(state, node);
                if (earlier != null) {
                    listener.repeated(earlier);
                    continue;
                }
                Node<S> child = listener.newNode(state, node, 0);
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

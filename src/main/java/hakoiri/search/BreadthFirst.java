package hakoiri.search;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Breadth-first search. The frontier is a queue, so all states one move from the start are expanded before any that is
 * two moves away, and so on. The first goal that it meets is therefore a nearest one.
 */
final class BreadthFirst<S> extends Search<S> {
    BreadthFirst(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) {
        super(space, visited, listener);
    }

    @Override
    Optional<Node<S>> run() {
        Node<S> start = newNode(space.start(), null);
        if (space.isGoal(start.state())) {
            return Optional.of(start);
        }
        Queue<Node<S>> frontier = new ArrayDeque<>(List.of(start));
        visited.add(start);
        listener.started(frontier);

        while (!frontier.isEmpty()) {
            Node<S> node = frontier.remove();
            listener.expanding(node);
            for (S state : space.successors(node.state())) {
                Node<S> earlier = visited.find(state, node);
                if (earlier != null) {
                    listener.repeated(earlier);
                    continue;
                }
                Node<S> child = newNode(state, node);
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

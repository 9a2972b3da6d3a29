package hakoiri.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Depth-first search. It is breadth-first search with a stack for the queue: it goes on from the newest state, and turns
 * back only at a dead end. Its solution may be far longer than the shortest.
 */
final class DepthFirst<S> extends Search<S> {
    DepthFirst(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) {
        super(space, visited, listener);
    }

    @Override
    Optional<Node<S>> run() {
        Node<S> start = newNode(space.start(), null);
        if (space.isGoal(start.state())) {
            return Optional.of(start);
        }
        Deque<Node<S>> frontier = new ArrayDeque<>(List.of(start));
        visited.add(start);
        listener.started(frontier);

        while (!frontier.isEmpty()) {
            Node<S> node = frontier.pop();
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
                frontier.push(child);
                listener.added(child);
            }
            listener.expanded(node);
        }
        return Optional.empty();
    }
}

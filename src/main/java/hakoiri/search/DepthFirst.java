package hakoiri.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Depth-first search. It is breadth-first search with a stack for the queue: it goes on from the first child of the latest
 * state, and turns back only at a dead end. Its solution may be far longer than the shortest.
 */
public record DepthFirst<S>(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) implements Search<S> {
    @Override
    public Optional<Node<S>> run() {
        Node<S> start = listener.newNode(space.start(), null, 0);
        if (space.isGoal(start.state())) {
            return Optional.of(start);
        }
        StackFrontier<S> frontier = new StackFrontier<>(start);
        visited.add(start);
        listener.started(frontier);
        while (!frontier.isEmpty()) {
            Node<S> node = frontier.pop();
            listener.taken(node);
            List<Node<S>> children = new ArrayList<>();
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
                children.add(child);
            }
            frontier.pushFirstOnTop(children, listener);
            listener.expanded(node);
        }
        return Optional.empty();
    }
}

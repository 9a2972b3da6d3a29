package hakoiri.search;

import java.util.Comparator;
import java.util.Optional;

/**
 * Greedy best-first search. It always takes the node with the least h, however long the way to that node was, and of
 * equals the one found first. It often finds a solution soon, but not always a shortest one.
 */
public record GreedyBestFirst<S>(
        StateSpace<S> space, Heuristic<S> heuristic, Visited<S> visited, SearchListener<S> listener)
        implements Search<S> {
    @Override
    public Optional<Node<S>> run() {
        Node<S> start = listener.newNode(space.start(), null, heuristic.estimate(space.start()));
        if (space.isGoal(start.state())) {
            return Optional.of(start);
        }
        PriorityFrontier<S> frontier = new PriorityFrontier<>(Comparator.comparingInt(Node::h));
        frontier.add(start);
        visited.add(start);
        listener.started(frontier);
        while (!frontier.isEmpty()) {
            Node<S> node = frontier.takeBest();
            listener.taken(node);
            for (S state : space.successors(node.state())) {
                Node<S> earlier = visited.find(state, node);
                if (earlier != null) {
                    listener.repeated(earlier);
                    continue;
                }
                Node<S> child = listener.newNode(state, node, heuristic.estimate(state));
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

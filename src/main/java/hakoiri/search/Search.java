package hakoiri.search;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What every algorithm works with: the problem, the states that it has visited, and whoever is watching. */
abstract class Search<S> {
    final StateSpace<S> space;
    final Visited<S> visited;
    final SearchListener<S> listener;

    /** The number that the next node gets. */
    long nextNumber;

    Search(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) {
        this.space = space;
        this.visited = visited;
        this.listener = listener;
    }

    /** The node of a goal, or nothing if no goal can be reached. */
    abstract Optional<Node<S>> run();

    Node<S> newNode(S state, @Nullable Node<S> parent) {
        return newNode(state, parent, 0);
    }

    Node<S> newNode(S state, @Nullable Node<S> parent, int heuristic) {
        Node<S> node = new Node<>(state, parent, heuristic, nextNumber++);
        listener.generated(node);
        return node;
    }
}

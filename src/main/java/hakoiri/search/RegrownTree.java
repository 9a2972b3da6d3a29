package hakoiri.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a node's children each time that they are asked for. With {@link Visited.OwnPath} this is the textbook's form: a
 * search holds little more than its path, and every round grows its tree anew.
 */
public record RegrownTree<S>(
        StateSpace<S> space, Heuristic<S> heuristic, Visited<S> visited, SearchListener<S> listener)
        implements Tree<S> {
    @Override
    public Node<S> root() {
        return newNode(space.start(), null);
    }

    /** A node's children, and how many more successors were skipped as repeats. */
    record Expansion<S>(List<Node<S>> children, int repeats) {}

    @Override
    public List<Node<S>> childrenOf(Node<S> node) {
        return expand(node).children();
    }

    Expansion<S> expand(Node<S> node) {
        List<Node<S>> children = new ArrayList<>();
        int repeats = 0;
        for (S state : space.successors(node.state())) {
            Node<S> earlier = visited.find(state, node);
            // Skipping every state that was seen is the classic bug. One that was first met deeper down
            // must be searched again, because the limit now leaves more room below it.
            if (earlier != null && earlier.g() <= node.g() + 1) {
                listener.repeated(earlier);
                repeats++;
            } else {
                children.add(newNode(state, node));
            }
        }
        return new Expansion<>(List.copyOf(children), repeats);
    }

    private Node<S> newNode(S state, @Nullable Node<S> parent) {
        Node<S> node = listener.newNode(state, parent, heuristic.estimate(state));
        visited.add(node);
        return node;
    }
}

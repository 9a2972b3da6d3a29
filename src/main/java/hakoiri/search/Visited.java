package hakoiri.search;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a search remembers so that it does not go round in circles: every state that it has met, or only its own path. */
public sealed interface Visited<S> {
    /** The node in which the search has met a successor of {@code parent} before, or null if the state counts as new. */
    @Nullable
    Node<S> find(S state, Node<S> parent);

    void add(Node<S> node);

    /** Graph search. No state is searched twice, but every state stays in memory. */
    final class Everything<S> implements Visited<S> {
        private final Map<S, Node<S>> nodes = new HashMap<>();

        @Override
        public @Nullable Node<S> find(S state, Node<S> parent) {
            return nodes.get(state);
        }

        @Override
        public void add(Node<S> node) {
            nodes.put(node.state(), node);
        }
    }

    /** Tree search. It stores nothing, and so searches a state again for each way that leads to it. */
    final class OwnPath<S> implements Visited<S> {
        @Override
        public @Nullable Node<S> find(S state, Node<S> parent) {
            Node<S> ancestor = parent;
            while (ancestor != null && !ancestor.state().equals(state)) {
                ancestor = ancestor.parent();
            }
            return ancestor;
        }

        @Override
        public void add(Node<S> node) {
            // The node's parents are the path, so there is nothing to store.
        }
    }
}

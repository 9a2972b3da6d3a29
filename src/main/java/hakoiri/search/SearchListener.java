package hakoiri.search;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Hears what a search does, on the search's own thread. It may pause the search by not returning, or end it by throwing. */
public interface SearchListener<S> {
    /** Makes each node, so that a listener can use a subclass that carries its own notes. */
    default Node<S> newNode(S state, @Nullable Node<S> parent, int h) {
        return new Node<>(state, parent, h);
    }

    /** A search that works in rounds begins one, with this limit. */
    default void roundStarted(int limit) {}

    /** The frontier holds only the start. It is the search's own, and iterates in the order of taking. */
    default void started(Collection<Node<S>> frontier) {}

    /** A node was taken from the frontier. */
    default void taken(Node<S> node) {}

    /** A successor was skipped, because the search had met its state in this earlier node. */
    default void repeated(Node<S> earlier) {}

    /** A node's successors were read from a kept tree: so many children, and so many that were skipped as repeats. */
    default void regenerated(int children, int repeats) {}

    /** A node was put in the frontier. */
    default void added(Node<S> child) {}

    /** A child was left out of the frontier, because it lies beyond this round's limit. */
    default void cutOff(Node<S> child) {}

    /** A node was removed from the frontier, because a shorter way to its state was found. */
    default void replaced(Node<S> earlier) {}

    /** All successors of the node have been dealt with. */
    default void expanded(Node<S> node) {}
}

package hakoiri.search;

import hakoiri.search.limits.StopSearch;
import java.util.Collection;

/**
 * Hears what a search does, on the search's own thread. A listener pauses the search by not returning, and ends it by
 * throwing {@link StopSearch}.
 */
public interface SearchListener<S> {
    /** The search begins. The frontier is the search's own, and iterates in the order in which nodes will be taken. */
    default void started(Collection<Node<S>> frontier) {}

    /** A search that works in rounds begins one from the start, with this limit. */
    default void roundStarted(int limit) {}

    /** A node was made. */
    default void generated(Node<S> node) {}

    /** A node was put in the frontier. */
    default void added(Node<S> node) {}

    /** A node was taken from the frontier, and its successors are about to be examined. */
    default void expanding(Node<S> node) {}

    /** A successor was skipped, because the search had met its state in this earlier node. */
    default void repeated(Node<S> earlier) {}

    /** A child was left out of the frontier, because it lies beyond this round's limit. */
    default void cutOff(Node<S> child) {}

    /** A node was removed from the frontier, because a shorter way to its state was found. */
    default void replaced(Node<S> earlier) {}

    /** All successors of the node have been examined. */
    default void expanded(Node<S> node) {}
}

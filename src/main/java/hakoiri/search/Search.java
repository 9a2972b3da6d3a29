package hakoiri.search;

import java.util.Optional;

/** A search algorithm, set up for one problem. */
public interface Search<S> {
    /** The node of a goal, or nothing if no goal can be reached. */
    Optional<Node<S>> run();
}

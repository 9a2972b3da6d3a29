package hakoiri.search;

import java.util.Optional;

/**
 * Iterative deepening: a {@link DepthLimitedSearch} from the start, again and again, with a limit that grows by one. A goal
 * is first met in the round whose limit is its distance from the start, so the first goal is a nearest one. A round that
 * cuts nothing off has seen everything, which proves that there is no solution.
 *
 * @param tree a {@link RegrownTree} for the textbook's form, which needs almost no memory, or a {@link KeptTree} for the
 *     variant that remembers every state and so never searches one twice in a round
 */
public record IterativeDeepening<S>(StateSpace<S> space, Tree<S> tree, SearchListener<S> listener)
        implements Search<S> {
    @Override
    public Optional<Node<S>> run() {
        Node<S> start = tree.root();
        if (space.isGoal(start.state())) {
            return Optional.of(start);
        }
        DepthLimitedSearch<S> depthLimited = new DepthLimitedSearch<>(space, tree, listener);
        for (int limit = 1; ; limit++) {
            listener.roundStarted(limit);
            DepthLimitedSearch.Result<S> result = depthLimited.search(start, limit);
            if (result instanceof DepthLimitedSearch.Found<S> found) {
                return Optional.of(found.goal());
            }
            if (result instanceof DepthLimitedSearch.Failure) {
                return Optional.empty();
            }
        }
    }
}

package hakoiri.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * IDA*: iterative deepening whose limit is on f = g + h instead of the depth. The next limit is the least f that was cut
 * off. With an admissible heuristic no limit passes the length of a shortest solution, so the first goal is a nearest one.
 *
 * @param tree gives each node its h
 */
public record IdaStar<S>(StateSpace<S> space, Tree<S> tree, SearchListener<S> listener) implements Search<S> {
    private static final int NOTHING_CUT_OFF = Integer.MAX_VALUE;

    @Override
    public Optional<Node<S>> run() {
        Node<S> start = tree.root();
        for (int limit = start.f(); limit != NOTHING_CUT_OFF; ) {
            listener.roundStarted(limit);
            int leastCutOff = NOTHING_CUT_OFF;
            StackFrontier<S> frontier = new StackFrontier<>(start);
            listener.started(frontier);
            while (!frontier.isEmpty()) {
                Node<S> node = frontier.pop();
                listener.taken(node);
                if (space.isGoal(node.state())) {
                    return Optional.of(node);
                }
                List<Node<S>> withinLimit = new ArrayList<>();
                for (Node<S> child : tree.childrenOf(node)) {
                    if (child.f() > limit) {
                        leastCutOff = Math.min(leastCutOff, child.f());
                        listener.cutOff(child);
                    } else {
                        withinLimit.add(child);
                    }
                }
                frontier.pushFirstOnTop(withinLimit, listener);
                listener.expanded(node);
            }
            limit = leastCutOff;
        }
        return Optional.empty();
    }
}

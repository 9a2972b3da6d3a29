package hakoiri.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * IDA*: iterative deepening whose limit is on f = g + h, the depth of a node plus the estimated moves from it to a goal.
 * The next limit is the least f that was cut off. The heuristic never overestimates, so no limit passes the length of a
 * shortest solution, and the first goal is a nearest one.
 */
final class IdaStar<S> extends Deepening<S> {
    private static final int NOTHING_CUT_OFF = Integer.MAX_VALUE;

    IdaStar(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) {
        super(space, visited, listener);
    }

    @Override
    Optional<Node<S>> run() {
        Node<S> start = newNode(space.start(), null, heuristic(space.start()));
        Deque<Node<S>> frontier = new ArrayDeque<>(List.of(start));
        visited.add(start);
        listener.started(frontier);

        int limit = start.estimatedTotal();
        while (limit != NOTHING_CUT_OFF) {
            startRound(limit);
            int nextLimit = NOTHING_CUT_OFF;
            while (!frontier.isEmpty()) {
                Node<S> node = frontier.pop();
                if (space.isGoal(node.state())) {
                    return Optional.of(node);
                }
                listener.expanding(node);
                for (Node<S> child : childrenOf(node)) {
                    if (child.estimatedTotal() <= limit) {
                        frontier.push(child);
                        listener.added(child);
                    } else {
                        nextLimit = Math.min(nextLimit, child.estimatedTotal());
                        listener.cutOff(child);
                    }
                }
                listener.expanded(node);
            }
            limit = nextLimit;
            frontier.push(start);
        }
        return Optional.empty();
    }

    @Override
    int heuristic(S state) {
        return space.heuristic(state);
    }
}

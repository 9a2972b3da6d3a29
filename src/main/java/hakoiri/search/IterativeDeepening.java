package hakoiri.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Iterative deepening: depth-first search from the start, again and again, with a depth limit that grows by one each round.
 * A goal is first seen in the round whose limit is its distance from the start, so the first goal is a nearest one. A
 * round that cuts nothing off has seen everything, which proves that there is no solution.
 */
final class IterativeDeepening<S> extends Deepening<S> {
    IterativeDeepening(StateSpace<S> space, Visited<S> visited, SearchListener<S> listener) {
        super(space, visited, listener);
    }

    @Override
    Optional<Node<S>> run() {
        Node<S> start = newNode(space.start(), null);
        if (space.isGoal(start.state())) {
            return Optional.of(start);
        }
        Deque<Node<S>> frontier = new ArrayDeque<>(List.of(start));
        visited.add(start);
        listener.started(frontier);

        for (int limit = 1; ; limit++) {
            startRound(limit);
            boolean wasCutOff = false;
            while (!frontier.isEmpty()) {
                Node<S> node = frontier.pop();
                listener.expanding(node);
                for (Node<S> child : childrenOf(node)) {
                    if (child.depth() < limit) {
                        frontier.push(child);
                        listener.added(child);
                    } else if (space.isGoal(child.state())) {
                        return Optional.of(child);
                    } else {
                        wasCutOff = true;
                        listener.cutOff(child);
                    }
                }
                listener.expanded(node);
            }
            if (!wasCutOff) {
                return Optional.empty();
            }
            frontier.push(start);
        }
    }

    @Override
    int heuristic(S state) {
        return 0;
    }
}

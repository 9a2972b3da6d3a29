package hakoiri.search.watch;

import static java.util.Objects.requireNonNull;

import hakoiri.search.Heuristic;
import hakoiri.search.Node;
import hakoiri.search.Search;
import hakoiri.search.SearchListener;
import hakoiri.search.StateSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Takes states in a given order, as some other program's search did, and expands each. Every state after the start must be a
 * successor of an earlier one. Its frontier iterates in that order too, with the states that never come last.
 */
public final class ReplayedSearch<S> implements Search<S> {
    private final StateSpace<S> space;
    private final Heuristic<S> heuristic;
    private final SearchListener<S> listener;
    private final List<S> order;
    private final BitSet rounds;
    private final Map<S, Node<S>> nodes = new HashMap<>();
    private final Map<Node<S>, List<Node<S>>> children = new HashMap<>();

    // The round in hand, or the whole of a search that has none.
    private final Map<S, Long> turns = new HashMap<>();
    private final NavigableMap<Long, Node<S>> frontier = new TreeMap<>();

    /** The rounds are the indexes at which the search begins again from the start. */
    public ReplayedSearch(
            StateSpace<S> space, Heuristic<S> heuristic, List<S> order, BitSet rounds, SearchListener<S> listener) {
        this.space = space;
        this.heuristic = heuristic;
        this.order = order;
        this.rounds = rounds;
        this.listener = listener;
    }

    /** The last node, if it is a goal. Otherwise the order has just ended, which proves nothing. */
    @Override
    public Optional<Node<S>> run() {
        Node<S> start = listener.newNode(space.start(), null, heuristic.estimate(space.start()));
        nodes.put(start.state(), start);
        for (int index = 0, round = 0; index < order.size(); index++) {
            if (index == 0 || rounds.get(index)) {
                beginRound(index, ++round, start);
            }
            Node<S> node = requireNonNull(nodes.get(order.get(index)));
            frontier.remove(turnOf(node));
            listener.taken(node);
            if (index == order.size() - 1 && space.isGoal(node.state())) {
                return Optional.of(node);
            }
            expand(node, index);
            listener.expanded(node);
        }
        return Optional.empty();
    }

    private void beginRound(int first, int round, Node<S> start) {
        int next = rounds.nextSetBit(first + 1);
        turns.clear();
        frontier.clear();
        for (int index = first; index < order.size() && index != next; index++) {
            turns.putIfAbsent(order.get(index), (long) index);
        }
        if (!rounds.isEmpty()) {
            listener.roundStarted(round);
        }
        frontier.put(turnOf(start), start);
        listener.started(frontier.values());
    }

    private void expand(Node<S> node, int index) {
        List<Node<S>> known = children.get(node);
        if (known == null) {
            known = new ArrayList<>();
            children.put(node, known);
            for (S state : space.successors(node.state())) {
                Node<S> earlier = nodes.get(state);
                if (earlier == null) {
                    known.add(listener.newNode(state, node, heuristic.estimate(state)));
                    nodes.put(state, known.get(known.size() - 1));
                } else {
                    listener.repeated(earlier);
                }
            }
        }
        for (Node<S> child : known) {
            if (turnOf(child) > index && frontier.put(turnOf(child), child) == null) {
                listener.added(child);
            }
        }
    }

    private long turnOf(Node<S> node) {
        return turns.computeIfAbsent(node.state(), never -> (long) order.size() + turns.size());
    }
}

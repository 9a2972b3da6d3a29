package hakoiri.search;

import java.util.IdentityHashMap;
import java.util.List;

/**
 * The variant that keeps its tree of visited states between rounds. A node's children are made only once, and later rounds
 * go on through them. No state is searched twice in a round unless a shorter way to it is found, but all stay in memory.
 */
public final class KeptTree<S> implements Tree<S> {
    private final RegrownTree<S> firstTime;
    private final IdentityHashMap<Node<S>, RegrownTree.Expansion<S>> expansions = new IdentityHashMap<>();

    public KeptTree(StateSpace<S> space, Heuristic<S> heuristic, SearchListener<S> listener) {
        firstTime = new RegrownTree<>(space, heuristic, new Visited.Everything<>(), listener);
    }

    @Override
    public Node<S> root() {
        return firstTime.root();
    }

    @Override
    public List<Node<S>> childrenOf(Node<S> node) {
        RegrownTree.Expansion<S> kept = expansions.get(node);
        if (kept == null) {
            kept = firstTime.expand(node);
            expansions.put(node, kept);
        } else {
            firstTime.listener().regenerated(kept.children().size(), kept.repeats());
        }
        return kept.children();
    }
}

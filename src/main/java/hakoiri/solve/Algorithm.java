package hakoiri.solve;

import hakoiri.search.AStar;
import hakoiri.search.BreadthFirst;
import hakoiri.search.DepthFirst;
import hakoiri.search.GreedyBestFirst;
import hakoiri.search.Heuristic;
import hakoiri.search.IdaStar;
import hakoiri.search.IterativeDeepening;
import hakoiri.search.KeptTree;
import hakoiri.search.RegrownTree;
import hakoiri.search.Search;
import hakoiri.search.SearchListener;
import hakoiri.search.StateSpace;
import hakoiri.search.Tree;
import hakoiri.search.Visited;
import hakoiri.text.Phrase;
import java.util.Locale;

/** The algorithms that a user can choose, and the facts in which they differ: the textbook's six, and the quick search. */
public enum Algorithm {
    BFS,
    IDDFS,
    DFS,
    GREEDY,
    ASTAR,
    IDASTAR,
    QUICK;

    /** The order in which an algorithm takes nodes from its frontier. */
    public enum Frontier {
        QUEUE,
        STACK,
        PRIORITY_QUEUE
    }

    /** The name on the command line and in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Phrase phrase() {
        return Phrase.of("algorithm." + id());
    }

    /** Whether it is one of the textbook's, which can be watched and traced. */
    public boolean isTextbook() {
        return this != QUICK;
    }

    public Frontier frontier() {
        return switch (this) {
            case BFS -> Frontier.QUEUE;
            case DFS, IDDFS, IDASTAR -> Frontier.STACK;
            case GREEDY, ASTAR, QUICK -> Frontier.PRIORITY_QUEUE;
        };
    }

    /** Whether its solution is always a shortest one, if its heuristic never overestimates. */
    public boolean isOptimal() {
        return this == BFS || this == IDDFS || this == ASTAR || this == IDASTAR;
    }

    public boolean usesHeuristic() {
        return this == GREEDY || this == ASTAR || this == IDASTAR;
    }

    public boolean hasRounds() {
        return this == IDDFS || this == IDASTAR;
    }

    /** Sets one of the textbook's searches up. A blind one ignores the heuristic. */
    <S> Search<S> on(
            StateSpace<S> space, Heuristic<S> heuristic, boolean remembersVisited, SearchListener<S> listener) {
        Visited<S> visited = remembersVisited ? new Visited.Everything<>() : new Visited.OwnPath<>();
        Heuristic<S> h = usesHeuristic() ? heuristic : state -> 0;
        Tree<S> tree =
                remembersVisited ? new KeptTree<>(space, h, listener) : new RegrownTree<>(space, h, visited, listener);
        return switch (this) {
            case BFS -> new BreadthFirst<>(space, visited, listener);
            case DFS -> new DepthFirst<>(space, visited, listener);
            case IDDFS -> new IterativeDeepening<>(space, tree, listener);
            case GREEDY -> new GreedyBestFirst<>(space, h, visited, listener);
            case ASTAR -> new AStar<>(space, h, visited, listener);
            case IDASTAR -> new IdaStar<>(space, tree, listener);
            case QUICK -> throw new IllegalStateException("the quick search has no textbook form");
        };
    }
}

package hakoiri.search;

import java.util.Optional;

/** The textbook's algorithms, and the facts in which they differ. */
public enum Strategy {
    BREADTH_FIRST,
    DEPTH_FIRST,
    ITERATIVE_DEEPENING,
    GREEDY_BEST_FIRST,
    A_STAR,
    IDA_STAR;

    /** The order in which an algorithm takes nodes from its frontier. */
    public enum Frontier {
        QUEUE,
        STACK,
        PRIORITY_QUEUE
    }

    /** Searches on the calling thread. Returns the node of a goal, or nothing if no goal can be reached. */
    public <S> Optional<Node<S>> search(StateSpace<S> space, boolean remembersVisited, SearchListener<S> listener) {
        Visited<S> visited = remembersVisited ? new Visited.Everything<>() : new Visited.OwnPath<>();
        Search<S> search = switch (this) {
            case BREADTH_FIRST -> new BreadthFirst<>(space, visited, listener);
            case DEPTH_FIRST -> new DepthFirst<>(space, visited, listener);
            case ITERATIVE_DEEPENING -> new IterativeDeepening<>(space, visited, listener);
            case GREEDY_BEST_FIRST -> new GreedyBestFirst<>(space, visited, listener);
            case A_STAR -> new AStar<>(space, visited, listener);
            case IDA_STAR -> new IdaStar<>(space, visited, listener);
        };
        return search.run();
    }

    public Frontier frontier() {
        return switch (this) {
            case BREADTH_FIRST -> Frontier.QUEUE;
            case DEPTH_FIRST, ITERATIVE_DEEPENING, IDA_STAR -> Frontier.STACK;
            case GREEDY_BEST_FIRST, A_STAR -> Frontier.PRIORITY_QUEUE;
        };
    }

    /** Whether its solution is always a shortest one. */
    public boolean isOptimal() {
        return this != DEPTH_FIRST && this != GREEDY_BEST_FIRST;
    }

    public boolean usesHeuristic() {
        return this == GREEDY_BEST_FIRST || this == A_STAR || this == IDA_STAR;
    }

    public boolean hasRounds() {
        return this == ITERATIVE_DEEPENING || this == IDA_STAR;
    }

    /** When it is about to expand this node under this limit, it has proved that no solution is shorter than the result. */
    public int lowerBound(Node<?> node, int limit) {
        return switch (this) {
            case BREADTH_FIRST -> node.depth() + 1;
            case ITERATIVE_DEEPENING, IDA_STAR -> limit;
            case A_STAR -> node.estimatedTotal();
            case DEPTH_FIRST, GREEDY_BEST_FIRST -> 0;
        };
    }
}

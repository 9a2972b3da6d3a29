package hakoiri.solve;

import hakoiri.blocks.tiles.Tiles;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.Heuristic;
import hakoiri.search.Node;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.List;
import java.util.Optional;

/** What the {@link Solver} is asked to do. */
public record Plan(Problem problem, Strategy strategy, Mode mode, int threads) implements SearchMonitor.Measures {
    /** How much of the search must be the textbook's, which alone can be watched. */
    public enum Mode {
        /** None of it. */
        FASTEST,

        /** All of it. */
        TEXTBOOK,

        /** All that a person steps through. Only a breadth-first search that outgrows its tree goes to the tuned engine. */
        STEPPED,

        /** Like {@link #STEPPED}, but a faster solver takes over once there is a tree worth looking at. */
        WITH_TREE,

        /** All of it, and it goes on past its solution until it has every board. */
        EVERY_BOARD
    }

    public Plan {
        strategy = strategy.on(problem.puzzle());
    }

    /** The fastest way to a shortest solution, on every core. */
    public static Plan usual(Problem problem) {
        return of(problem, Strategy.usual(problem.puzzle()));
    }

    public static Plan of(Problem problem, Strategy strategy) {
        return new Plan(problem, strategy, Mode.FASTEST, Runtime.getRuntime().availableProcessors());
    }

    public static Plan of(Problem problem, Algorithm algorithm, boolean remembersVisited) {
        return of(problem, Strategy.of(algorithm, remembersVisited));
    }

    public static Algorithm usualAlgorithm(Puzzle puzzle) {
        return puzzle.isTiles() ? Algorithm.IDASTAR : Algorithm.BFS;
    }

    /** IDA* on tiles is the textbook case for remembering nothing. */
    public static boolean mayRememberVisited(Algorithm algorithm, Puzzle puzzle) {
        return algorithm != Algorithm.IDASTAR || !puzzle.isTiles();
    }

    public Algorithm algorithm() {
        return strategy.algorithm();
    }

    public boolean remembersVisited() {
        return strategy.remembersVisited();
    }

    public Optional<HeuristicName> chosenHeuristic() {
        return strategy.heuristic();
    }

    public double weight() {
        return strategy.weight();
    }

    public Plan in(Mode other) {
        return new Plan(problem, strategy, other, threads);
    }

    public Plan onThreads(int count) {
        return new Plan(problem, strategy, mode, count);
    }

    public Plan with(Optional<HeuristicName> heuristic, double weight) {
        return new Plan(problem, new Strategy(algorithm(), remembersVisited(), heuristic, weight), mode, threads);
    }

    /** Unless one was chosen, a search that is watched takes one that can be worked out by hand, and any other the strongest. */
    public HeuristicName heuristicName() {
        if (!algorithm().usesHeuristic()) {
            return HeuristicName.ZERO;
        }
        Domain domain = Domain.of(problem);
        List<HeuristicName> suiting = domain.heuristics();
        return chosenHeuristic()
                .orElse(
                        mode == Mode.FASTEST || mode == Mode.WITH_TREE
                                ? suiting.get(suiting.size() - 1)
                                : domain.heuristicToWatch());
    }

    /** Pattern databases take time to build, so a search begins without them unless somebody has asked to see them at work. */
    public HeuristicName firstHeuristicName() {
        HeuristicName name = heuristicName();
        return name == HeuristicName.PATTERNS
                        && (mode == Mode.FASTEST || chosenHeuristic().isEmpty())
                ? HeuristicName.CONFLICTS
                : name;
    }

    /** The heuristic times its weight, for one search. Any tables are built under that search's limits. */
    public Heuristic<Position> heuristic(SearchControl control) {
        Heuristic<Position> plain = unweighted(control);
        return position -> weighted(plain.estimate(position));
    }

    private Heuristic<Position> unweighted(SearchControl control) {
        Domain domain = Domain.of(problem);
        if (heuristicName() != HeuristicName.PATTERNS) {
            return domain.heuristic(heuristicName(), control)::estimate;
        }
        Tiles tiles = domain.tiles().orElseThrow();
        return firstHeuristicName() == HeuristicName.PATTERNS
                ? tiles.withPatterns(threads, control)::estimate
                : tiles.withPatternsLater(threads, control);
    }

    /** Whether the tiles' own IDA* can carry it out. That runs on one thread, and holds only its path. */
    public boolean suitsTileSearch() {
        return algorithm() == Algorithm.IDASTAR
                && weight() == 1
                && (heuristicName() == HeuristicName.CONFLICTS || heuristicName() == HeuristicName.PATTERNS);
    }

    /** Rounded down. */
    public int weighted(int h) {
        // The small addend keeps a product such as 0.7 × 10 from being rounded down to 6.
        return (int) (weight() * h + 1e-9);
    }

    public boolean mayOverestimate() {
        return weight() > 1 && heuristicName() != HeuristicName.ZERO;
    }

    /** Whether its solution is always a shortest one. */
    public boolean isOptimal() {
        return algorithm().isOptimal() && !mayOverestimate();
    }

    /** The algorithm with its heuristic, as in "A* with Manhattan distance × 1.5". */
    public Phrase phrase() {
        if (!algorithm().usesHeuristic()) {
            return algorithm().phrase();
        }
        if (algorithm() == Algorithm.ASTAR && heuristicName() == HeuristicName.ZERO) {
            return Phrase.of("plan.uniformCost");
        }
        return Phrase.of(
                weight() == 1 ? "plan.informed" : "plan.weighted",
                algorithm().phrase(),
                heuristicName().phrase(),
                weight());
    }

    /** Like {@link #phrase}, and it says so if there is no visited set. */
    public Phrase fullPhrase() {
        return remembersVisited() ? phrase() : Phrase.of("plan.noVisited", phrase());
    }

    /** Like {@link #fullPhrase}, with what it counts. */
    public Phrase description(Text text) {
        String unit = text.get(problem.puzzle().wording().unit(problem.metric()));
        return Phrase.of(
                "sheet.search", fullPhrase(), unit.toLowerCase(text.language().locale()));
    }

    @Override
    public int lowerBound(Node<?> node, int limit) {
        if (!isOptimal()) {
            return 0;
        }
        return algorithm() == Algorithm.BFS ? node.g() + 1 : algorithm() == Algorithm.ASTAR ? node.f() : limit;
    }

    @Override
    public int contourOf(Node<?> node) {
        return algorithm() == Algorithm.ASTAR ? node.f() : node.g();
    }
}

package hakoiri.puzzle;

import static java.util.Objects.requireNonNull;

import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import hakoiri.search.SearchMonitor;
import hakoiri.search.Strategy;
import hakoiri.search.fast.LayeredSearch;
import hakoiri.search.fast.PackedDeepening;
import hakoiri.search.fast.QuickSearch;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The algorithms that a user can choose: the textbook's six, and the quick search. */
public enum Algorithm {
    BFS(Strategy.BREADTH_FIRST),
    IDDFS(Strategy.ITERATIVE_DEEPENING),
    DFS(Strategy.DEPTH_FIRST),
    GREEDY(Strategy.GREEDY_BEST_FIRST),
    ASTAR(Strategy.A_STAR),
    IDASTAR(Strategy.IDA_STAR),
    QUICK(null);

    private final @Nullable Strategy strategy;

    Algorithm(@Nullable Strategy strategy) {
        this.strategy = strategy;
    }

    /** The name on the command line and in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Phrase phrase() {
        return Phrase.of("algorithm." + id());
    }

    /** The textbook's form of it, which can be watched and traced. The quick search has none. */
    public Optional<Strategy> strategy() {
        return Optional.ofNullable(strategy);
    }

    /**
     * Solves as fast as it can, on the calling thread and up to {@code threads - 1} more. It remembers visited boards and
     * keeps no tree.
     */
    public Outcome<MoveSequence> solve(Problem problem, int threads, SearchControl control) {
        return switch (this) {
            case BFS -> tuned(problem, true, packed -> LayeredSearch.solve(packed, threads, control));
            case IDDFS -> tuned(problem, true, packed -> PackedDeepening.solve(packed, control));
            case QUICK ->
                tuned(
                        problem,
                        false,
                        packed -> QuickSearch.solve(packed, problem.puzzle().guide(packed), control));
            case DFS, GREEDY, ASTAR, IDASTAR -> {
                BoardSpace space = new BoardSpace(problem);
                yield new SearchMonitor<Board>(requireNonNull(strategy), true, control)
                        .run(space)
                        .map(space::follow);
            }
        };
    }

    private static Outcome<MoveSequence> tuned(
            Problem problem, boolean foldMirrors, Function<PackedPuzzle, Outcome<List<long[]>>> search) {
        PackedPuzzle packed = problem.pack(foldMirrors);
        return search.apply(packed).map(boards -> problem.follow(packed, boards));
    }
}

package hakoiri.solve;

import static java.util.Objects.requireNonNull;

import hakoiri.engine.exact.LayeredSearch;
import hakoiri.engine.exact.PackedDeepening;
import hakoiri.engine.quick.QuickSearch;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Specialist;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.Strategy;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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

    /** The one that is used unless another is asked for. */
    public static Algorithm usualFor(Puzzle puzzle) {
        return puzzle.specialist().isPresent() ? IDASTAR : BFS;
    }

    /** Whether it remembers visited boards unless it is told not to. IDA* on tiles is the textbook case for not doing so. */
    public boolean remembersVisitedOn(Puzzle puzzle) {
        return this != IDASTAR || puzzle.specialist().isEmpty();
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
     * Solves as fast as it can, on the calling thread and up to {@code threads - 1} more. It keeps no tree.
     */
    public Outcome<MoveSequence> solve(Problem problem, int threads, SearchControl control) {
        Optional<Specialist> specialist = problem.puzzle().specialist();
        if (specialist.isPresent()
                && (this == IDASTAR || problem.whyUnsolvable().isPresent())) {
            return specialist
                    .get()
                    .solve(problem.from(), control)
                    .map(steps ->
                            MoveSequence.of(problem.puzzle(), problem.from(), Move.group(steps, problem.metric())));
        }
        return switch (this) {
            case BFS -> tuned(problem, packed -> LayeredSearch.solve(packed, threads, control));
            case IDDFS -> tuned(problem, packed -> PackedDeepening.solve(packed, control));
            case QUICK -> solveQuickly(problem, control, best -> {});
            case DFS, GREEDY, ASTAR, IDASTAR -> textbook(problem, true, control);
        };
    }

    /**
     * The quick search. It reports each solution that is the shortest so far, on the searching thread.
     */
    public static Outcome<MoveSequence> solveQuickly(
            Problem problem, SearchControl control, Consumer<BestSoFar> improved) {
        PackedPuzzle packed = problem.pack(false);
        // A solution that is not yet shortened may move one piece twice running, which can count as one move.
        Function<List<long[]>, MoveSequence> moves = boards -> MoveSequence.of(
                problem.puzzle(),
                problem.from(),
                Move.group(problem.follow(packed, boards).steps(), problem.metric()));
        return QuickSearch.solve(
                        packed,
                        problem.puzzle().guide(packed),
                        control,
                        boards -> improved.accept(new BestSoFar(boards.size() - 1, () -> moves.apply(boards))))
                .map(moves);
    }

    /** A solution of at most this length, which may yet be beaten. Working out its moves takes a moment. */
    public record BestSoFar(int length, Supplier<MoveSequence> moves) {}

    /** Solves while avoiding only the boards on its own path. The quick search cannot. */
    public Outcome<MoveSequence> solveWithoutVisited(Problem problem, SearchControl control) {
        boolean isForSpecialist =
                !remembersVisitedOn(problem.puzzle()) || problem.whyUnsolvable().isPresent();
        return isForSpecialist ? solve(problem, 1, control) : textbook(problem, false, control);
    }

    private Outcome<MoveSequence> textbook(Problem problem, boolean remembersVisited, SearchControl control) {
        BoardSpace space = new BoardSpace(problem);
        return new SearchMonitor<PackedBoard>(requireNonNull(strategy), remembersVisited, control)
                .run(space)
                .map(space::follow);
    }

    private static Outcome<MoveSequence> tuned(Problem problem, Function<PackedPuzzle, Outcome<List<long[]>>> search) {
        PackedPuzzle packed = problem.pack(true);
        return search.apply(packed).map(boards -> problem.follow(packed, boards));
    }
}

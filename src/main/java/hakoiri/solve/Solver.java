package hakoiri.solve;

import hakoiri.blocks.tiles.Tiles;
import hakoiri.engine.exact.LayeredSearch;
import hakoiri.engine.exact.PackedDeepening;
import hakoiri.engine.quick.QuickSearch;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.Heuristic;
import hakoiri.search.Node;
import hakoiri.search.SearchListener;
import hakoiri.search.StateSpace;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.Ending;
import hakoiri.search.watch.EndlessSpace;
import hakoiri.search.watch.ReplayedSearch;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.search.watch.SearchStep;
import hakoiri.search.watch.SearchTree;
import hakoiri.wheels.Lock;
import hakoiri.wheels.packed.LockSpace;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Carries out a {@link Plan}, once, on the calling thread. It is the only place that picks a search: the textbook's, the
 * tuned engine's or that of the tiles. Other threads may ask how it is getting on.
 */
public final class Solver {
    /** What a node costs in the search, in the recorded tree and in its layout, besides its board's own words. */
    private static final int BYTES_PER_NODE = 200;

    /** About a third of a second of the textbook's IDA*, which leaves a tree worth looking at. */
    private static final int STEPS_BEFORE_TILES_SOLVER = 100_000;

    /** A solution of at most this length, which may yet be beaten. Working out its moves takes a moment. */
    public record BestSoFar(int length, Supplier<MoveSequence> moves) {}

    private final Plan plan;
    private final Problem problem;
    private final Domain domain;
    private final SearchControl control;
    private final SearchMonitor<PackedBoard> monitor;
    private @Nullable BoardSpace space;
    private volatile boolean wasHandedOver;
    private Consumer<BestSoFar> improved = best -> {};
    private volatile @Nullable Limit limitOfTree;

    public Solver(Plan plan, SearchControl control) {
        this.plan = plan;
        this.control = control;
        problem = plan.problem();
        domain = Domain.of(problem);
        monitor = new SearchMonitor<>(plan, plan.remembersVisited(), control);
    }

    public static SearchResult solve(Plan plan, SearchControl control) {
        return new Solver(plan, control).solve();
    }

    /**
     * The numbers of a shortest way to a lock's target, or nothing if there is none. A judge's input has thousands of locks,
     * each too small to need limits, so this goes straight to A*.
     */
    public static Optional<List<Integer>> open(Lock lock) {
        LockSpace numbers = new LockSpace(lock);
        // A search would go through every number before it found that out.
        if (lock.forbids(lock.target()) && !lock.isWon(lock.start())) {
            return Optional.empty();
        }
        return Algorithm.ASTAR
                .on(numbers, numbers, true, new SearchListener<>() {})
                .run()
                .map(Node::path);
    }

    public Plan plan() {
        return plan;
    }

    /** Whatever of the search is the textbook's reports to this, which can trace, pace and record it. */
    public SearchMonitor<PackedBoard> monitor() {
        return monitor;
    }

    /** Has the monitor record a tree of at most so many boards, out of the shared budget of memory. */
    public Solver recording(int mostBoards) {
        monitor.recording(
                Capacity.shared(mostBoards, BYTES_PER_NODE + (long) Long.BYTES * space().width(), control.claim()));
        return this;
    }

    /** The boards of the textbook's search. */
    public synchronized BoardSpace space() {
        if (space == null) {
            space = new BoardSpace(problem);
        }
        return space;
    }

    /** Whether a faster solver took over, so that the tree holds only the search's first boards. */
    public boolean wasHandedOver() {
        return wasHandedOver;
    }

    /** The quick search reports each solution that is the shortest so far, on one of its threads. */
    public Solver reportingTo(Consumer<BestSoFar> listener) {
        improved = listener;
        return this;
    }

    /** The limit that kept a search for every board from getting them all, although it had passed a solution. */
    public Optional<Limit> limitOfTree() {
        return Optional.ofNullable(limitOfTree);
    }

    public SearchResult solve() {
        boolean isHopeless = domain.whyUnsolvable().isPresent();
        if (!plan.algorithm().isTextbook()) {
            return isHopeless
                    ? new SearchResult.Unsolvable()
                    : domain.tiles().map(this::solveQuickly).orElseGet(this::solveQuickly);
        }
        return switch (plan.mode()) {
            case FASTEST -> solveFastest(isHopeless);
            case TEXTBOOK -> isHopeless ? new SearchResult.Unsolvable() : solveByTextbook();
            case STEPPED -> solveOrHandOver(isHopeless);
            case WITH_TREE -> {
                if (isHopeless || plan.suitsTileSearch()) {
                    monitor.until(step -> isHopeless || step.step() >= STEPS_BEFORE_TILES_SOLVER);
                }
                yield solveOrHandOver(isHopeless);
            }
            case EVERY_BOARD -> solveAndGoOn();
        };
    }

    /**
     * Takes these boards in their order, for the monitor to show. It ends as cancelled unless the last one wins, since another
     * program's search proves nothing.
     */
    public SearchResult replay(List<Position> boards, BitSet rounds) {
        List<PackedBoard> order = boards.stream().map(space()::boardOf).toList();
        Outcome<Ending<PackedBoard>> ending = control.run(() -> monitor.run(
                new ReplayedSearch<>(space(), space().onBoards(plan.heuristic(control)), order, rounds, monitor)));
        SearchResult result = resultOf(ending.map(this::movesOf), false);
        return result instanceof SearchResult.Unsolvable ? new SearchResult.Cancelled() : result;
    }

    /** Runs the textbook's search only until a step passes a test, for the sake of its tree. */
    public Outcome<Ending<PackedBoard>> searchUntil(Predicate<SearchStep<PackedBoard>> isEnough) {
        monitor.until(isEnough);
        return search(plan.mode() == Plan.Mode.EVERY_BOARD ? new EndlessSpace<>(space()) : space());
    }

    private Outcome<Ending<PackedBoard>> search(StateSpace<PackedBoard> boards) {
        return control.run(() -> {
            Heuristic<PackedBoard> h = space().onBoards(plan.heuristic(control));
            return monitor.run(plan.algorithm().on(boards, h, plan.remembersVisited(), monitor));
        });
    }

    private SearchResult solveByTextbook() {
        return resultOf(search(space()).map(this::movesOf));
    }

    private Optional<MoveSequence> movesOf(Ending<PackedBoard> ending) {
        return ending instanceof Ending.GoalReached<PackedBoard> goal
                ? Optional.of(space().follow(goal.path()))
                : Optional.empty();
    }

    /** Packing, and turning boards into moves, are left off the search's clock. */
    private SearchResult solveFastest(boolean isHopeless) {
        if (isHopeless) {
            return new SearchResult.Unsolvable();
        }
        if (plan.suitsTileSearch()) {
            Tiles tiles = domain.tiles().orElseThrow();
            boolean usesPatterns = plan.heuristicName() == HeuristicName.PATTERNS;
            return resultOf(control.run(
                            () -> tiles.solve(problem.from(), Integer.MAX_VALUE, usesPatterns, plan.threads(), control))
                    .map(found -> found.map(this::movesOf)));
        }
        if (!plan.remembersVisited() || (plan.algorithm() != Algorithm.BFS && plan.algorithm() != Algorithm.IDDFS)) {
            return solveByTextbook();
        }
        PackedPuzzle packed = domain.packFolded();
        Outcome<Optional<List<long[]>>> boards = control.run(() -> plan.algorithm() == Algorithm.BFS
                ? LayeredSearch.solve(packed, plan.threads(), control)
                : PackedDeepening.solve(packed, control));
        return resultOf(boards.map(found -> found.map(path -> PackedMoves.follow(problem, packed, path))));
    }

    /** The tuned engine needs an eighth of the tree's memory, so it can finish a breadth-first search that ran out. */
    private SearchResult solveOrHandOver(boolean isHopeless) {
        Outcome<Ending<PackedBoard>> outcome = search(space());
        boolean isTreeFull = outcome.ranOutOf(Limit.BOARDS) || outcome.ranOutOf(Limit.MEMORY);
        wasHandedOver = outcome.result().orElse(null) instanceof Ending.Halted
                || (isTreeFull && plan.algorithm() == Algorithm.BFS && plan.remembersVisited());
        return wasHandedOver ? solveFastest(isHopeless) : resultOf(outcome.map(this::movesOf));
    }

    private SearchResult solveAndGoOn() {
        EndlessSpace<PackedBoard> endless = new EndlessSpace<>(space());
        Outcome<Ending<PackedBoard>> outcome = search(endless);
        if (outcome instanceof Outcome.Cancelled || endless.firstGoal().isEmpty()) {
            return resultOf(outcome.map(this::movesOf));
        }
        SearchTree<PackedBoard> tree = monitor.snapshot().orElseThrow().tree();
        limitOfTree = outcome.limitMet().orElse(null);
        return new SearchResult.Solved(
                space().follow(tree.statesTo(tree.find(endless.firstGoal().get()))), plan.isOptimal());
    }

    private SearchResult solveQuickly() {
        PackedPuzzle packed = domain.pack();
        // A solution that is not yet shortened may move one piece twice running, which can count as one move.
        Function<List<long[]>, MoveSequence> moves =
                boards -> movesOf(PackedMoves.follow(problem, packed, boards).steps());
        Outcome<Optional<QuickSearch.Solution>> outcome = QuickSearch.solve(
                packed,
                domain.features(packed),
                plan.threads(),
                control,
                boards -> improved.accept(new BestSoFar(boards.size() - 1, () -> moves.apply(boards))));
        boolean isOptimal = outcome.result()
                .flatMap(found -> found)
                .filter(QuickSearch.Solution::isOptimal)
                .isPresent();
        return resultOf(outcome.map(found -> found.map(solution -> moves.apply(solution.boards()))), isOptimal);
    }

    private SearchResult solveQuickly(Tiles tiles) {
        Outcome<Tiles.TileSolution> outcome = tiles.solveQuickly(
                problem.from(),
                plan.threads(),
                control,
                (length, steps) -> improved.accept(new BestSoFar(length, () -> movesOf(steps.get()))));
        return resultOf(
                outcome.map(solution -> Optional.of(movesOf(solution.steps()))),
                outcome.result().filter(Tiles.TileSolution::isOptimal).isPresent());
    }

    private MoveSequence movesOf(List<Step> steps) {
        return MoveSequence.of(problem.puzzle(), problem.from(), Move.group(steps, problem.metric()));
    }

    private SearchResult resultOf(Outcome<Optional<MoveSequence>> outcome) {
        return resultOf(outcome, plan.isOptimal());
    }

    private SearchResult resultOf(Outcome<Optional<MoveSequence>> outcome, boolean isOptimal) {
        if (outcome instanceof Outcome.Done<Optional<MoveSequence>> done) {
            return done.value().isPresent()
                    ? new SearchResult.Solved(done.value().get(), isOptimal)
                    : new SearchResult.Unsolvable();
        }
        return outcome instanceof Outcome.Limited<Optional<MoveSequence>> limited
                ? new SearchResult.Limited(limited.limit(), control.proved())
                : new SearchResult.Cancelled(control.proved());
    }
}

package hakoiri.solve.tree;

import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchStep;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/**
 * Runs a textbook search part of its way, for a picture of its tree. There is no tree if a limit ends it while it builds the
 * tables of its heuristic.
 */
public final class PartialSearch {
    /**
     * Where the search came to rest.
     *
     * @param limit the limit that ended it sooner than was asked, if one did
     */
    public record Stop(BoardTree tree, SearchSnapshot<PackedBoard> snapshot, Optional<Limit> limit) {}

    /** So many boards, with their repeats, can still be told apart on one page. */
    private static final int READABLE_BOARDS = 16;

    private final Plan plan;
    private final SearchControl control;

    public PartialSearch(Plan plan, SearchControl control) {
        this.plan = plan.in(Plan.Mode.TEXTBOOK);
        this.control = control;
    }

    /** Stops when so many boards, at least one, have been expanded. */
    public Outcome<Stop> afterSteps(long steps) {
        return runUntil(step -> step.step() >= steps);
    }

    /** Stops while the tree is still small enough to read. */
    public Outcome<Stop> whileReadable() {
        AtomicInteger boards = new AtomicInteger(1);
        return runUntil(step -> boards.addAndGet(step.generated()) >= READABLE_BOARDS);
    }

    /** Stops just before the search would first look deeper than this, which is at least 1. */
    public Outcome<Stop> atDepth(int depth) {
        Predicate<SearchStep<PackedBoard>> isTooDeep =
                step -> step.node().depth() >= depth || (plan.algorithm() == Algorithm.IDDFS && step.limit() > depth);
        // A step is known only when it has been taken. Searches are deterministic, so a second run can stop before it.
        Outcome<Stop> beyond = runUntil(isTooDeep);
        return beyond.result()
                .filter(stop -> stop.limit().isEmpty()
                        && stop.snapshot().last().filter(isTooDeep).isPresent())
                .map(stop -> afterSteps(stop.snapshot().step() - 1))
                .orElse(beyond);
    }

    private Outcome<Stop> runUntil(Predicate<SearchStep<PackedBoard>> isLast) {
        Solver solver = new Solver(plan, control);
        solver.monitor().recording(Capacity.of(Capacity.MOST_SHARED_BOARDS));
        Optional<Limit> limit = solver.searchUntil(isLast).limitMet();
        return solver.monitor()
                .snapshot()
                .<Outcome<Stop>>map(snapshot ->
                        new Outcome.Done<>(new Stop(new BoardTree(solver.space(), snapshot.tree()), snapshot, limit)))
                .orElseGet(() -> new Outcome.Limited<>(limit.orElseThrow()));
    }
}

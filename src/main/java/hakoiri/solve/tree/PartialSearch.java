package hakoiri.solve.tree;

import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Limit;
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

/** Runs a textbook search part of its way, for a picture of its tree. */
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
    public Stop afterSteps(long steps) {
        return runUntil(step -> step.step() >= steps);
    }

    /** Stops while the tree is still small enough to read. */
    public Stop whileReadable() {
        AtomicInteger boards = new AtomicInteger(1);
        return runUntil(step -> boards.addAndGet(step.generated()) >= READABLE_BOARDS);
    }

    /** Stops just before the search would first look deeper than this, which is at least 1. */
    public Stop atDepth(int depth) {
        Predicate<SearchStep<PackedBoard>> isTooDeep =
                step -> step.node().depth() >= depth || (plan.algorithm() == Algorithm.IDDFS && step.limit() > depth);
        // A step is known only when it has been taken. Searches are deterministic, so a second run can stop before it.
        Stop beyond = runUntil(isTooDeep);
        return beyond.limit().isEmpty()
                        && beyond.snapshot().last().filter(isTooDeep).isPresent()
                ? afterSteps(beyond.snapshot().step() - 1)
                : beyond;
    }

    private Stop runUntil(Predicate<SearchStep<PackedBoard>> isLast) {
        Solver solver = new Solver(plan, control);
        solver.monitor().recording(Capacity.of(Capacity.MOST_SHARED_BOARDS));
        Optional<Limit> limit = solver.searchUntil(isLast).limitMet();
        SearchSnapshot<PackedBoard> snapshot = solver.monitor().snapshot().orElseThrow();
        return new Stop(new BoardTree(solver.space(), snapshot.tree()), snapshot, limit);
    }
}

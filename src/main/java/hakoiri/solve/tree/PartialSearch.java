package hakoiri.solve.tree;

import hakoiri.puzzle.Problem;
import hakoiri.search.Strategy;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import hakoiri.search.watch.Expansion;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import java.util.List;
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
    public record Stop(BoardTree tree, SearchSnapshot<PackedBoard> snapshot, Optional<Outcome.Limit> limit) {}

    /** So many boards, with their repeats, can still be told apart on one page. */
    private static final int READABLE_BOARDS = 16;

    private static final int MOST_NODES = 4_000_000;

    private final BoardSpace space;
    private final Strategy strategy;
    private final boolean remembersVisited;
    private final SearchControl control;

    public PartialSearch(Problem problem, Strategy strategy, boolean remembersVisited, SearchControl control) {
        space = new BoardSpace(problem);
        this.strategy = strategy;
        this.remembersVisited = remembersVisited;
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
        Predicate<Expansion<PackedBoard>> isTooDeep = step ->
                step.node().depth() >= depth || (strategy == Strategy.ITERATIVE_DEEPENING && step.limit() > depth);
        // A step is known only when it has been taken. Searches are deterministic, so a second run can stop before it.
        Stop beyond = runUntil(isTooDeep);
        return beyond.limit().isEmpty()
                        && beyond.snapshot().last().filter(isTooDeep).isPresent()
                ? afterSteps(beyond.snapshot().step() - 1)
                : beyond;
    }

    private Stop runUntil(Predicate<Expansion<PackedBoard>> isLast) {
        SearchMonitor<PackedBoard> monitor = new SearchMonitor<PackedBoard>(strategy, remembersVisited, control)
                .recording(MOST_NODES)
                .holdingAtMost(MOST_NODES)
                .tracedBy(step -> {
                    if (isLast.test(step) && !step.foundGoal()) {
                        throw new StopSearch(StopSearch.Reason.CANCELLED);
                    }
                });
        Optional<Outcome.Limit> limit = monitor.run(space) instanceof Outcome.Limited<List<PackedBoard>> limited
                ? Optional.of(limited.limit())
                : Optional.empty();
        SearchSnapshot<PackedBoard> snapshot = monitor.snapshot().orElseThrow();
        return new Stop(new BoardTree(space, snapshot.tree()), snapshot, limit);
    }
}

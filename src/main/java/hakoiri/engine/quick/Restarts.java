package hakoiri.engine.quick;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Starts a search afresh whenever it has used up its budget, which doubles each time. The time that a randomised search
 * needs has a heavy tail, so a new attempt is often quicker than the rest of an unlucky one.
 */
final class Restarts implements ResumableSearch {
    private final IntFunction<ResumableSearch> attempts;
    private ResumableSearch search;
    private int attempt;
    private long budget;
    private long spent;

    /** The attempts are numbered from 0. */
    Restarts(long firstBudget, IntFunction<ResumableSearch> attempts) {
        this.attempts = attempts;
        budget = firstBudget;
        search = attempts.apply(0);
    }

    @Override
    public Optional<List<long[]>> advance(int boards) {
        if (spent >= budget) {
            search = attempts.apply(++attempt);
            budget *= 2;
            spent = 0;
        }
        spent += boards;
        return search.advance(boards);
    }
}

package hakoiri.ui.compare;

import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.solve.Strategy;
import java.time.Duration;
import java.util.Optional;

/** One search's turn in a comparison. It holds the whole tree, so only its result is kept afterwards. */
final class Trial {
    private final Strategy strategy;
    private final SearchControl control;
    private final Solver solver;

    Trial(Plan plan, Duration timeLimit, int mostBoards) {
        strategy = plan.strategy();
        control = new SearchControl(timeLimit);
        solver = new Solver(plan, control).recording(mostBoards);
    }

    SearchControl control() {
        return control;
    }

    /** Searches on the calling thread. */
    TrialResult run() {
        return result(Optional.of(solver.solve()));
    }

    /** Any thread may ask while the search runs. */
    TrialResult resultSoFar() {
        return result(Optional.empty());
    }

    private TrialResult result(Optional<SearchResult> outcome) {
        Optional<SearchSnapshot<PackedBoard>> snapshot = solver.monitor().snapshot();
        return new TrialResult(
                strategy,
                outcome,
                Optional.empty(),
                control.progress(),
                snapshot.map(SearchSnapshot::generated).orElse(0L),
                snapshot.map(SearchSnapshot::repeats).orElse(0L));
    }
}

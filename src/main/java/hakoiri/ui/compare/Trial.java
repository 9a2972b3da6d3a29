package hakoiri.ui.compare;

import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import java.util.List;
import java.util.Optional;

/** One algorithm's turn in a comparison. It holds the whole tree, so only its result is kept afterwards. */
final class Trial {
    private final Algorithm algorithm;
    private final SearchControl control;
    private final Solver solver;

    Trial(Algorithm algorithm, Comparison.Conditions conditions, int mostBoards) {
        this.algorithm = algorithm;
        control = new SearchControl(conditions.timeLimit());
        solver = new Solver(
                        Plan.of(conditions.problem(), algorithm, conditions.remembersVisited())
                                .in(Plan.Mode.TEXTBOOK),
                        control)
                .recording(mostBoards);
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
                algorithm,
                outcome,
                Optional.empty(),
                control.progress(),
                snapshot.map(SearchSnapshot::repeats).orElse(0L),
                snapshot.map(shown -> shown.tree().nodesPerDepth()).orElse(List.of()),
                snapshot.map(SearchSnapshot::rounds).orElse(List.of()));
    }
}

package hakoiri.ui.compare;

import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.ui.search.SearchRun;
import java.util.List;
import java.util.Optional;

/** One algorithm's turn in a comparison. It holds the whole tree, so only its result is kept afterwards. */
final class Trial {
    private final Algorithm algorithm;
    private final BoardSpace space;
    private final SearchControl control;
    private final SearchMonitor<PackedBoard> monitor;

    Trial(Algorithm algorithm, Comparison.Conditions conditions, int capacity) {
        this.algorithm = algorithm;
        space = new BoardSpace(conditions.problem());
        control = new SearchControl(conditions.timeLimit());
        int nodes = Math.min(capacity, SearchRun.capacityFor(space));
        monitor = new SearchMonitor<PackedBoard>(
                        algorithm.strategy().orElseThrow(),
                        conditions.remembersVisited()
                                && algorithm.remembersVisitedOn(
                                        conditions.problem().puzzle()),
                        control)
                .recording(nodes)
                .holdingAtMost(nodes);
    }

    SearchControl control() {
        return control;
    }

    /** Searches on the calling thread. */
    TrialResult run() {
        return result(Optional.of(monitor.run(space).map(path -> path.size() - 1)));
    }

    /** Any thread may ask while the search runs. */
    TrialResult resultSoFar() {
        return result(Optional.empty());
    }

    private TrialResult result(Optional<Outcome<Integer>> outcome) {
        Optional<SearchSnapshot<PackedBoard>> snapshot = monitor.snapshot();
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

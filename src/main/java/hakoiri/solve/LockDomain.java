package hakoiri.solve;

import hakoiri.engine.quick.FeatureSpace;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.wheels.Lock;
import hakoiri.wheels.WheelsHeuristic;
import hakoiri.wheels.packed.PackedLock;
import java.util.List;

/** A lock, as the searches see it. */
record LockDomain(Lock lock, Position from) implements Domain {
    @Override
    public PackedLock pack() {
        return new PackedLock(lock, Lock.numberOf(from));
    }

    @Override
    public List<HeuristicName> heuristics() {
        return List.of(HeuristicName.ZERO, HeuristicName.MISPLACED, HeuristicName.MANHATTAN);
    }

    @Override
    public PuzzleHeuristic heuristic(HeuristicName name, SearchControl control) {
        return name == HeuristicName.ZERO
                ? PuzzleHeuristic.ZERO
                : new WheelsHeuristic(lock, name == HeuristicName.MISPLACED);
    }

    @Override
    public FeatureSpace features(PackedPuzzle packed) {
        return pack();
    }
}

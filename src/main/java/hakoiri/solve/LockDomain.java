package hakoiri.solve;

import hakoiri.engine.quick.FeatureSpace;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.Heuristic;
import hakoiri.wheels.Lock;
import hakoiri.wheels.packed.PackedLock;

/** A lock, as the searches see it. */
record LockDomain(Lock lock, Position from) implements Domain {
    @Override
    public PackedLock pack() {
        return new PackedLock(lock, Lock.numberOf(from));
    }

    @Override
    public Heuristic<Position> heuristic() {
        return position -> Lock.pressesBetween(Lock.numberOf(position), lock.target());
    }

    @Override
    public FeatureSpace features(PackedPuzzle packed) {
        return pack();
    }
}

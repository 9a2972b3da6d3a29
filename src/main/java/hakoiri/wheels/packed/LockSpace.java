package hakoiri.wheels.packed;

import hakoiri.search.Heuristic;
import hakoiri.search.StateSpace;
import hakoiri.wheels.Lock;
import java.util.ArrayList;
import java.util.List;

/** A lock as a state space: a state is the number that the wheels show. */
public record LockSpace(Lock lock) implements StateSpace<Integer>, Heuristic<Integer> {
    @Override
    public Integer start() {
        return Lock.numberOf(lock.start());
    }

    @Override
    public List<Integer> successors(Integer number) {
        List<Integer> allowed = new ArrayList<>();
        lock.forEachNeighbour(number, allowed::add);
        return allowed;
    }

    @Override
    public boolean isGoal(Integer number) {
        return number == lock.target();
    }

    /** Forbidden numbers can only make the way longer, so this is admissible. */
    @Override
    public int estimate(Integer number) {
        return Lock.pressesBetween(number, lock.target());
    }
}

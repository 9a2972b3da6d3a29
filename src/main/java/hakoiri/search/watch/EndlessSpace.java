package hakoiri.search.watch;

import hakoiri.search.StateSpace;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A state space without its goals, so that a search of it goes through every state. It notes the first goal that is met. */
public final class EndlessSpace<S> implements StateSpace<S> {
    private final StateSpace<S> space;
    private @Nullable S firstGoal;

    public EndlessSpace(StateSpace<S> space) {
        this.space = space;
    }

    public Optional<S> firstGoal() {
        return Optional.ofNullable(firstGoal);
    }

    @Override
    public S start() {
        return space.start();
    }

    @Override
    public Iterable<S> successors(S state) {
        return space.successors(state);
    }

    @Override
    public boolean isGoal(S state) {
        if (firstGoal == null && space.isGoal(state)) {
            firstGoal = state;
        }
        return false;
    }
}

package hakoiri.search.watch;

import java.util.List;

/** How a monitored search ended, if no limit stopped it. */
public sealed interface Ending<S> {
    /** The states from the start to a goal. */
    record GoalReached<S>(List<S> path) implements Ending<S> {}

    /** The frontier ran empty, so there is no solution. */
    record Exhausted<S>() implements Ending<S> {}

    /** The watcher had seen enough. */
    record Halted<S>() implements Ending<S> {}
}

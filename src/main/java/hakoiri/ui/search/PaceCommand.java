package hakoiri.ui.search;

import hakoiri.search.watch.Pacer;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Tells a watched search how far to go.
 *
 * @param lastStep the step at which it will pause, if that is known beforehand
 */
public record PaceCommand(Consumer<Pacer> action, OptionalLong lastStep) {
    public static final PaceCommand RUN = new PaceCommand(Pacer::run, OptionalLong.empty());
    static final PaceCommand PAUSE = new PaceCommand(Pacer::pause, OptionalLong.empty());
    static final PaceCommand ONE_DEPTH = new PaceCommand(Pacer::runOneDepth, OptionalLong.empty());

    /** For a new search: it waits with only the start in its frontier. */
    public static final PaceCommand WAIT_AT_START = new PaceCommand(Pacer::pause, OptionalLong.of(0));

    /** {@link Long#MAX_VALUE} stands for the search's end. */
    public static PaceCommand runTo(long step) {
        return step == Long.MAX_VALUE ? RUN : new PaceCommand(pacer -> pacer.runTo(step), OptionalLong.of(step));
    }
}

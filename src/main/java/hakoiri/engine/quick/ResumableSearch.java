package hakoiri.engine.quick;

import java.util.List;
import java.util.Optional;

/** A search for any solution that can be run a little at a time. It may search for ever, and proves nothing. */
public interface ResumableSearch {
    /** Goes on for about so many boards. A solution is the boards from the start to its first win, and may have loops. */
    Optional<List<long[]>> advance(int boards);
}

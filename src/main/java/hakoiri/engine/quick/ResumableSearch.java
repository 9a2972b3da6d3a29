package hakoiri.engine.quick;

import java.util.List;
import java.util.Optional;

/** A search for any solution that can be run a little at a time. It is incomplete: it may never end, and proves nothing. */
public interface ResumableSearch {
    /** Expands about this many more boards. A solution is the boards from the start to its first win, and may have loops. */
    Optional<List<long[]>> advance(int boards);
}

package hakoiri.search.limits;

import java.util.HashSet;
import java.util.Set;

/**
 * The bytes that one piece of work holds of the process's memory budget. The window keeps several large structures side by
 * side (a search's tree, the map and the distances behind the hints), so it opens a claim for each and closes it when the
 * structure is dropped. A command runs one search at a time, and need not open its claim: that is held to the budget too, but
 * takes nothing from others.
 */
public final class MemoryClaim implements AutoCloseable {
    /** The rest of the heap is for the window, for garbage and for searches that keep nothing. */
    private static final long BUDGET = Runtime.getRuntime().maxMemory() / 10 * 6;

    /** The open claims. It is also the lock for every claim's bytes. */
    private static final Set<MemoryClaim> OPEN = new HashSet<>();

    private long bytes;

    /** From now until it is closed, its bytes count against every other claim. */
    public MemoryClaim open() {
        synchronized (OPEN) {
            OPEN.add(this);
        }
        return this;
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            OPEN.remove(this);
        }
    }

    /** Takes more bytes, or gives some back if the number is negative. Returns false if the budget has no room. */
    boolean add(long more) {
        synchronized (OPEN) {
            if (more > 0 && more + (OPEN.contains(this) ? 0 : bytes) > freeBytes()) {
                return false;
            }
            bytes += more;
            return true;
        }
    }

    /** What no open claim holds. */
    public static long freeBytes() {
        synchronized (OPEN) {
            return BUDGET - OPEN.stream().mapToLong(claim -> claim.bytes).sum();
        }
    }
}

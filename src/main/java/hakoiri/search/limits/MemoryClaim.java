package hakoiri.search.limits;

/**
 * The bytes that one piece of work holds of the process's memory budget. The window keeps several large structures side by
 * side (a search's tree, the map and the distances behind the hints), so it opens a claim for each and closes it when the
 * structure is dropped. A command runs one search at a time, and need not open its claim: that is held to the budget too, but
 * takes nothing from others.
 */
public final class MemoryClaim implements AutoCloseable {
    /** The rest of the heap is for the window, for garbage and for searches that keep nothing. */
    private static final long BUDGET = Runtime.getRuntime().maxMemory() / 10 * 6;

    private static final Object LOCK = new Object();

    /** The sum of all open claims. */
    private static long claimed;

    private long bytes;
    private boolean isOpen;

    /** From now until it is closed, its bytes count against every other claim. */
    public MemoryClaim open() {
        setOpen(true);
        return this;
    }

    @Override
    public void close() {
        setOpen(false);
    }

    private void setOpen(boolean next) {
        synchronized (LOCK) {
            if (next != isOpen) {
                claimed += next ? bytes : -bytes;
                isOpen = next;
            }
        }
    }

    /** Takes more bytes, or gives some back if the number is negative. Returns false if the budget has no room. */
    boolean add(long more) {
        synchronized (LOCK) {
            if (more > 0 && claimed + (isOpen ? 0 : bytes) + more > BUDGET) {
                return false;
            }
            bytes += more;
            claimed += isOpen ? more : 0;
            return true;
        }
    }

    /** What no open claim holds. */
    public static long freeBytes() {
        synchronized (LOCK) {
            return BUDGET - claimed;
        }
    }
}

package hakoiri.search.limits;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * How many boards one structure may hold. The structures that a window keeps side by side (a search's tree, the map and the
 * distances behind the hints) draw on one budget of memory as they grow. A capacity gives its share back when it is
 * collected, so the structure must keep a reference to it.
 */
public final class Capacity {
    public static final int MOST_SHARED_BOARDS = 4_000_000;

    /** Collecting a larger structure would make the window stand still. */
    private static final long MOST_SHARED_BYTES = 1_000_000_000;

    /** The rest of the heap is for the window, for garbage and for searches that keep nothing. */
    private static final long BUDGET = Runtime.getRuntime().maxMemory() / 10 * 6;

    /** A share grows by so much at a time. The first grant is free, so that a small structure never fails. */
    private static final long GRANT = 1 << 20;

    private static final Set<Capacity> SHARES = Collections.newSetFromMap(new WeakHashMap<>());

    private final long mostBoards;
    private final long bytesEach;
    private volatile long granted = GRANT;

    private Capacity(long mostBoards, long bytesEach) {
        this.mostBoards = mostBoards;
        this.bytesEach = bytesEach;
    }

    /** For a structure that has the heap to itself, which only the {@link MemoryGuard} limits. */
    public static Capacity unlimited() {
        return of(Long.MAX_VALUE);
    }

    /** Like {@link #unlimited}, with a cap. */
    public static Capacity of(long mostBoards) {
        return new Capacity(mostBoards, 0);
    }

    /** A share of the budget, for a structure that takes about so many bytes a board. */
    public static Capacity shared(long mostBoards, long bytesEach) {
        return new Capacity(
                Math.min(Math.min(mostBoards, MOST_SHARED_BOARDS), MOST_SHARED_BYTES / bytesEach), bytesEach);
    }

    public long mostBoards() {
        return mostBoards;
    }

    /** Stops the search unless the structure may hold so many boards. */
    public void require(long boards) {
        if (!allows(boards)) {
            throw StopSearch.at(boards > mostBoards ? Limit.BOARDS : Limit.MEMORY);
        }
    }

    public boolean allows(long boards) {
        return boards <= mostBoards && (boards * bytesEach <= granted || growTo(boards * bytesEach + GRANT));
    }

    /** The structure has stopped growing, and keeps only this part of what it needed. */
    public void shrinkTo(double part) {
        granted = (long) (granted * part);
    }

    private boolean growTo(long bytes) {
        if (tryToGrowTo(bytes)) {
            return true;
        }
        // Structures that were dropped still count until they are collected.
        System.gc();
        return tryToGrowTo(bytes);
    }

    private boolean tryToGrowTo(long bytes) {
        synchronized (SHARES) {
            SHARES.add(this);
            long others = SHARES.stream().mapToLong(share -> share.granted).sum() - granted;
            if (others + bytes > BUDGET) {
                return false;
            }
            granted = bytes;
            return true;
        }
    }
}

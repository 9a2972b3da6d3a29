package hakoiri.search.limits;

/** How many boards one structure may hold. A shared capacity also adds the structure's bytes to a {@link MemoryClaim}. */
public final class Capacity {
    public static final int MOST_SHARED_BOARDS = 4_000_000;

    /** Collecting a larger structure would make the window stand still. */
    private static final long MOST_SHARED_BYTES = 1_000_000_000;

    /** A claim grows by so much at a time. The first grant is free, so that a small structure never fails. */
    private static final long GRANT = 1 << 20;

    private final long mostBoards;
    private final long bytesEach;
    private final MemoryClaim claim;
    private volatile long claimed;

    private Capacity(long mostBoards, long bytesEach, MemoryClaim claim) {
        this.mostBoards = mostBoards;
        this.bytesEach = bytesEach;
        this.claim = claim;
    }

    /** For a structure that has the heap to itself, which only the {@link MemoryGuard} limits. */
    public static Capacity unlimited() {
        return of(Long.MAX_VALUE);
    }

    /** Like {@link #unlimited}, with a cap. */
    public static Capacity of(long mostBoards) {
        return new Capacity(mostBoards, 0, new MemoryClaim());
    }

    /** For a structure that takes about so many bytes a board out of the memory budget. */
    public static Capacity shared(long mostBoards, long bytesEach, MemoryClaim claim) {
        return new Capacity(
                Math.min(Math.min(mostBoards, MOST_SHARED_BOARDS), MOST_SHARED_BYTES / bytesEach), bytesEach, claim);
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
        return boards <= mostBoards && (boards * bytesEach <= claimed + GRANT || resize(boards * bytesEach));
    }

    /** The structure has stopped growing, and keeps only this part of what it needed. */
    public void shrinkTo(double part) {
        resize((long) (claimed * part));
    }

    private synchronized boolean resize(long bytes) {
        boolean hasRoom = claim.add(bytes - claimed);
        claimed = hasRoom ? bytes : claimed;
        return hasRoom;
    }
}

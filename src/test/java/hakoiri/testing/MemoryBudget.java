package hakoiri.testing;

import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.MemoryClaim;

/** Makes a passing shortage in the budget that the window's jobs share. */
public final class MemoryBudget {
    public static final int MEGABYTE = 1 << 20;

    private MemoryBudget() {}

    /** Nothing is allocated, so this only claims what is left of the budget. */
    public static MemoryClaim claimAll() {
        MemoryClaim claim = new MemoryClaim().open();
        for (int megabytes : new int[] {256, 32, 4}) {
            boolean hasRoom = true;
            while (hasRoom) {
                hasRoom = Capacity.shared(megabytes, MEGABYTE, claim).allows(megabytes);
            }
        }
        return claim;
    }
}

package hakoiri.testing;

import hakoiri.search.limits.Capacity;
import java.util.ArrayList;
import java.util.List;

/** Makes a passing shortage in the budget that the window's jobs share. */
public final class MemoryBudget {
    public static final int MEGABYTE = 1 << 20;

    private MemoryBudget() {}

    /** Nothing is allocated, so this only claims what is left of the budget. */
    public static List<Capacity> claimAll() {
        List<Capacity> claims = new ArrayList<>();
        for (int megabytes : new int[] {256, 32, 4}) {
            for (Capacity next = Capacity.shared(megabytes, MEGABYTE);
                    next.allows(megabytes);
                    next = Capacity.shared(megabytes, MEGABYTE)) {
                claims.add(next);
            }
        }
        return claims;
    }
}

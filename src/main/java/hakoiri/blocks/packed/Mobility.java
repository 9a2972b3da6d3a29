package hakoiri.blocks.packed;

/**
 * Finds the pieces that can move. Where a kind could move depends on the free cells alone, and a crowded box has few
 * patterns of those, so the latest answers are remembered for the length of one search.
 */
final class Mobility {
    /** The table starts small, because clearing a large one would cost a short search more than it saves. */
    private static final int FIRST_SLOT_BITS = 6;

    private static final int SLOT_BITS = 11;
    private static final int MISSES_BEFORE_GROWING = 1 << 12;

    private final Bitboards bitboards;
    private final int stride;
    /** Each slot is a set of free cells, then each kind's mobile anchors. All zeros is right for a full box. */
    private long[] slots;

    private int slotBits = FIRST_SLOT_BITS;
    private long misses;

    Mobility(Bitboards bitboards) {
        this.bitboards = bitboards;
        stride = 1 + bitboards.kinds();
        slots = new long[stride << slotBits];
    }

    /** Of these anchors of each kind, those whose piece can take a step. */
    long movers(long[] anchors, long free) {
        int slot = slotOf(free);
        if (slots[slot] != free) {
            slot = fill(free);
        }
        long movers = 0;
        for (int kind = 0; kind < anchors.length; kind++) {
            movers |= anchors[kind] & slots[slot + 1 + kind];
        }
        return movers;
    }

    private int slotOf(long free) {
        return (int) ((free * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - slotBits)) * stride;
    }

    /** Returns the slot that it filled. */
    private int fill(long free) {
        if (++misses == MISSES_BEFORE_GROWING) {
            slotBits = SLOT_BITS;
            slots = new long[stride << slotBits];
        }
        int slot = slotOf(free);
        slots[slot] = free;
        for (int kind = 0; kind < bitboards.kinds(); kind++) {
            slots[slot + 1 + kind] = bitboards.mobile(kind, free);
        }
        return slot;
    }
}

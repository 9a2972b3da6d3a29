package hakoiri.blocks.packed;

/**
 * Finds the pieces that can move. Where a kind could move depends on the free cells alone, and a crowded box has few
 * patterns of those, so the latest answers are remembered for the length of one search.
 */
final class Mobility {
    private static final int SLOT_BITS = 11;

    private final Bitboards bitboards;
    private final int stride;
    /** Each slot is a set of free cells, then each kind's mobile anchors. All zeros is right for a full box. */
    private final long[] slots;

    Mobility(Bitboards bitboards) {
        this.bitboards = bitboards;
        stride = 1 + bitboards.kinds();
        slots = new long[stride << SLOT_BITS];
    }

    /** Of these anchors of each kind, those whose piece can take a step. */
    long movers(long[] anchors, long free) {
        int slot = (int) ((free * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS)) * stride;
        if (slots[slot] != free) {
            fill(slot, free);
        }
        long movers = 0;
        for (int kind = 0; kind < anchors.length; kind++) {
            movers |= anchors[kind] & slots[slot + 1 + kind];
        }
        return movers;
    }

    private void fill(int slot, long free) {
        slots[slot] = free;
        for (int kind = 0; kind < bitboards.kinds(); kind++) {
            slots[slot + 1 + kind] = bitboards.mobile(kind, free);
        }
    }
}

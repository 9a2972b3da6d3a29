package hakoiri.search;

import java.util.Arrays;

/** Allocates a search's arrays, and stops the search while the rest of the program still has room to run. */
final class MemoryGuard {
    private static final long LONGEST_ARRAY = 1L << 30;
    private static final long LEAST_RESERVE = 12L << 20;
    private static final long TOO_SMALL_TO_MATTER = 16L << 10;

    private MemoryGuard() {}

    static long[] longs(long length) {
        require(length, Long.BYTES);
        return new long[(int) length];
    }

    static int[] ints(long length) {
        require(length, Integer.BYTES);
        return new int[(int) length];
    }

    static long[] resize(long[] array, long length) {
        require(length, Long.BYTES);
        return Arrays.copyOf(array, (int) length);
    }

    static int[] resize(int[] array, long length) {
        require(length, Integer.BYTES);
        return Arrays.copyOf(array, (int) length);
    }

    private static void require(long length, int bytesEach) {
        long bytes = length * bytesEach;
        if (length > LONGEST_ARRAY) {
            throw new StopSearch(StopSearch.Reason.MEMORY);
        }
        if (bytes >= TOO_SMALL_TO_MATTER && !hasRoom(bytes)) {
            // What is in use includes garbage. Going on needs a clear margin, or each array would collect again.
            System.gc();
            if (!hasRoom(bytes + Runtime.getRuntime().maxMemory() / 16)) {
                throw new StopSearch(StopSearch.Reason.MEMORY);
            }
        }
    }

    private static boolean hasRoom(long bytes) {
        Runtime runtime = Runtime.getRuntime();
        long used = runtime.totalMemory() - runtime.freeMemory();
        long reserve = Math.max(LEAST_RESERVE, runtime.maxMemory() / 10);
        return used + bytes + reserve <= runtime.maxMemory();
    }
}

package hakoiri.search.limits;

import java.util.Arrays;

/** Allocates a search's arrays, and stops the search while the rest of the program still has room to run. */
public final class MemoryGuard {
    private static final long LONGEST_ARRAY = 1L << 30;
    private static final long LEAST_RESERVE = 12L << 20;
    private static final long TOO_SMALL_TO_MATTER = 16L << 10;

    private MemoryGuard() {}

    public static long[] longs(long length) {
        require(length, Long.BYTES);
        return new long[(int) length];
    }

    public static int[] ints(long length) {
        require(length, Integer.BYTES);
        return new int[(int) length];
    }

    public static float[] floats(long length) {
        require(length, Float.BYTES);
        return new float[(int) length];
    }

    public static byte[] bytes(long length) {
        require(length, Byte.BYTES);
        return new byte[(int) length];
    }

    public static char[] chars(long length) {
        require(length, Character.BYTES);
        return new char[(int) length];
    }

    public static long[] resize(long[] array, long length) {
        require(length, Long.BYTES);
        return Arrays.copyOf(array, (int) length);
    }

    public static int[] resize(int[] array, long length) {
        require(length, Integer.BYTES);
        return Arrays.copyOf(array, (int) length);
    }

    /** For a search that makes many small objects: stops it if the heap is nearly full. */
    public static void checkRoom() {
        requireRoom(0);
    }

    private static void require(long length, int bytesEach) {
        if (length > LONGEST_ARRAY) {
            throw StopSearch.at(Limit.MEMORY);
        }
        if (length * bytesEach >= TOO_SMALL_TO_MATTER) {
            requireRoom(length * bytesEach);
        }
    }

    private static void requireRoom(long bytes) {
        if (!hasRoom(bytes)) {
            // The memory in use includes garbage. After collecting it there must be a good margin, or the next request
            // would collect again.
            System.gc();
            if (!hasRoom(bytes + Runtime.getRuntime().maxMemory() / 16)) {
                throw StopSearch.at(Limit.MEMORY);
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

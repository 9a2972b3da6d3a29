package hakoiri.engine;

/**
 * Operations on one packed board. Nearly every board is one to three words, where a loop would cost more than the work in
 * it, so the first, second and last words are handled outside the loop.
 */
public final class PackedWords {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private PackedWords() {}

    public static long hash(long[] words, int at, int width) {
        long hash = mix(words[at]);
        if (width == 1) {
            return mix(hash);
        }
        if (width > 2) {
            hash = mix(hash ^ words[at + 1]);
        }
        for (int i = 2; i < width - 1; i++) {
            hash = mix(hash ^ words[at + i]);
        }
        return mix(hash ^ words[at + width - 1]);
    }

    public static long mix(long word) {
        return (word ^ word >>> 32) * GOLDEN_RATIO;
    }

    public static boolean equal(long[] a, int aAt, long[] b, int bAt, int width) {
        long difference = (a[aAt] ^ b[bAt]) | (a[aAt + width - 1] ^ b[bAt + width - 1]);
        if (width > 2) {
            difference |= a[aAt + 1] ^ b[bAt + 1];
        }
        for (int i = 2; i < width - 1; i++) {
            difference |= a[aAt + i] ^ b[bAt + i];
        }
        return difference == 0;
    }

    public static void copy(long[] from, int fromAt, long[] to, int toAt, int width) {
        to[toAt] = from[fromAt];
        to[toAt + width - 1] = from[fromAt + width - 1];
        if (width > 2) {
            to[toAt + 1] = from[fromAt + 1];
        }
        for (int i = 2; i < width - 1; i++) {
            to[toAt + i] = from[fromAt + i];
        }
    }

    /** Writes a board that is {@code base} with the bits of two boards in {@code flips} flipped. It must overlap neither. */
    public static void xor(
            long[] base, int baseAt, long[] flips, int first, int second, long[] to, int toAt, int width) {
        int last = width - 1;
        to[toAt] = base[baseAt] ^ flips[first] ^ flips[second];
        to[toAt + last] = base[baseAt + last] ^ flips[first + last] ^ flips[second + last];
        if (width > 2) {
            to[toAt + 1] = base[baseAt + 1] ^ flips[first + 1] ^ flips[second + 1];
        }
        for (int i = 2; i < last; i++) {
            to[toAt + i] = base[baseAt + i] ^ flips[first + i] ^ flips[second + i];
        }
    }

    /** Whether a board has all of these bits set. */
    public static boolean includes(long[] words, int at, long[] bits, int width) {
        long missing = 0;
        for (int i = 0; i < width; i++) {
            missing |= bits[i] & ~words[at + i];
        }
        return missing == 0;
    }

    /** An arbitrary total order of boards. */
    public static int compare(long[] a, int aAt, long[] b, int bAt, int width) {
        for (int i = 0; i < width; i++) {
            if (a[aAt + i] != b[bAt + i]) {
                return a[aAt + i] < b[bAt + i] ? -1 : 1;
            }
        }
        return 0;
    }

    public static boolean precedes(long[] a, int aAt, long[] b, int bAt, int width) {
        return compare(a, aAt, b, bAt, width) < 0;
    }
}

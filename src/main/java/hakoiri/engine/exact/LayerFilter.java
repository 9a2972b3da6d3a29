package hakoiri.engine.exact;

import static java.util.Objects.requireNonNull;

import hakoiri.engine.PackedWords;
import hakoiri.search.limits.MemoryGuard;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a finished layer: a Bloom filter of its boards, about two bytes for each. It has no false negatives and
 * few false positives. That is enough to trace a solution back, because a false positive only leads to a dead end. All of a
 * board's bits lie in one word, so a look-up is one read, from memory or from a file.
 */
final class LayerFilter {
    private static final int BITS_SET = 6;

    /** With this many boards to a word, the false-positive rate is about 1 in 250. */
    private static final int BOARDS_PER_WORD = 4;

    /** The false-positive rate times the branching factor must stay below 1, or tracing back would not end. */
    private static final int MOST_NEIGHBOURS = 25;

    private final int length;
    private long @Nullable [] words;
    private long placeInFile;

    /** A filter sized for this number of boards and this branching factor. */
    LayerFilter(int boards, long neighbours) {
        length = 1 + (neighbours > MOST_NEIGHBOURS ? boards : boards / BOARDS_PER_WORD);
        words = MemoryGuard.longs(length);
    }

    void add(long hash) {
        requireNonNull(words)[wordOf(hash)] |= bitsOf(hash);
    }

    boolean mayHold(long hash, SpillFile file) {
        long word = words != null ? words[wordOf(hash)] : file.read(placeInFile + wordOf(hash));
        return (~word & bitsOf(hash)) == 0;
    }

    /** The memory that it takes. */
    long bytes() {
        return words == null ? 0 : (long) Long.BYTES * length;
    }

    /** Moves it from memory to the file. */
    void spillTo(SpillFile file) {
        if (words != null) {
            placeInFile = file.append(words);
            words = null;
        }
    }

    private int wordOf(long hash) {
        return (int) (((hash >>> Integer.SIZE) * length) >>> Integer.SIZE);
    }

    private static long bitsOf(long hash) {
        long mixed = PackedWords.mix(hash);
        long bits = 0;
        for (int i = 1; i <= BITS_SET; i++) {
            // A shift takes only the low six bits of its distance.
            bits |= 1L << (mixed >>> (Long.SIZE - 6 * i));
        }
        return bits;
    }
}

package hakoiri.search.fast;

import hakoiri.search.MemoryGuard;

/** A reusable list of boards in one flat array, for an {@link Expander} to write into. */
public final class Successors {
    private final int width;
    private long[] words;
    private int[] arrivals = new int[16];
    private int size;

    public Successors(int width) {
        this.width = width;
        words = new long[arrivals.length * width];
    }

    /** Makes room for one more board, and returns the offset in {@link #words} at which to write it. */
    public int add(int arrival) {
        if (size == arrivals.length) {
            words = MemoryGuard.resize(words, 2L * words.length);
            arrivals = MemoryGuard.resize(arrivals, 2L * size);
        }
        arrivals[size] = arrival;
        return size++ * width;
    }

    public void replaceLast(long[] board, int arrival) {
        arrivals[size - 1] = arrival;
        PackedWords.copy(board, 0, words, offset(size - 1), width);
    }

    /** The array may be replaced by {@link #add}, so ask for it afterwards. */
    public long[] words() {
        return words;
    }

    public int size() {
        return size;
    }

    public int offset(int index) {
        return index * width;
    }

    int arrival(int index) {
        return arrivals[index];
    }

    public void clear() {
        size = 0;
    }
}

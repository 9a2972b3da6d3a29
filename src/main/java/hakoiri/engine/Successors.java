package hakoiri.engine;

import hakoiri.search.limits.MemoryGuard;

/** A reusable list of boards in one flat array, for an {@link Expander} to write into. Each board is followed by its marks. */
public final class Successors {
    private static final int ENOUGH_WORDS = 1 << 16;

    private final int width;
    private long[] words;
    private int size;

    public Successors(int width) {
        this.width = width;
        words = new long[16 * (width + 1)];
    }

    /** Makes room for one more board, and returns the offset in {@link #words} at which to write it. */
    public int add(long marks) {
        int at = offset(size);
        if (at == words.length) {
            words = MemoryGuard.resize(words, 2L * words.length);
        }
        size++;
        words[at + width] = marks;
        return at;
    }

    /** The array may be replaced by {@link #add}, so ask for it afterwards. */
    public long[] words() {
        return words;
    }

    /** Whether these should be dealt with before more are made. Only the boards of a huge box come to that. */
    public boolean isFull() {
        return offset(size) >= ENOUGH_WORDS;
    }

    public int size() {
        return size;
    }

    public int offset(int index) {
        return index * (width + 1);
    }

    public long marks(int index) {
        return words[offset(index) + width];
    }

    public void clear() {
        size = 0;
    }
}

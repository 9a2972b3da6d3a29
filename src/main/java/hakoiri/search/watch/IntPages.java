package hakoiri.search.watch;

import hakoiri.search.limits.MemoryGuard;
import java.util.Arrays;

/** A growing list of numbers. Its pages never move, so other threads can read what was written before they were told of it. */
final class IntPages {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    private volatile int[][] pages = new int[0][];
    private int size;

    int size() {
        return size;
    }

    void add(int value) {
        if (size == pages.length * PAGE_SIZE) {
            int[][] more = Arrays.copyOf(pages, pages.length + 1);
            more[more.length - 1] = MemoryGuard.ints(PAGE_SIZE);
            pages = more;
        }
        set(size++, value);
    }

    int get(int index) {
        return pages[index >>> PAGE_BITS][index & (PAGE_SIZE - 1)];
    }

    void set(int index, int value) {
        pages[index >>> PAGE_BITS][index & (PAGE_SIZE - 1)] = value;
    }
}

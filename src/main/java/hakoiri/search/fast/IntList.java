package hakoiri.search.fast;

import hakoiri.search.MemoryGuard;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A growing list of unboxed numbers. */
final class IntList {
    private int[] values = new int[16];
    private int size;

    void add(int value) {
        if (size == values.length) {
            values = MemoryGuard.resize(values, 2L * size);
        }
        values[size++] = value;
    }

    int get(int index) {
        return values[index];
    }

    IntStream stream() {
        return Arrays.stream(values, 0, size);
    }

    int removeLast() {
        return values[--size];
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** In a strictly ascending list, the index of the last value that is at most this one. */
    int floorIndex(int value) {
        int found = Arrays.binarySearch(values, 0, size, value);
        return found >= 0 ? found : -found - 2;
    }
}

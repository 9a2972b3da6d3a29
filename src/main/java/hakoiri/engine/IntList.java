package hakoiri.engine;

import hakoiri.search.limits.MemoryGuard;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A growing list of unboxed numbers. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public void add(int value) {
        if (size == values.length) {
            values = MemoryGuard.resize(values, 2L * size);
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public IntStream stream() {
        return Arrays.stream(values, 0, size);
    }

    public int removeLast() {
        return values[--size];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** In a strictly ascending list, the index of the last value that is at most this one. */
    public int floorIndex(int value) {
        int found = Arrays.binarySearch(values, 0, size, value);
        return found >= 0 ? found : -found - 2;
    }
}

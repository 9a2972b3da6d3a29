package hakoiri.engine.quick;

import hakoiri.engine.IntList;
import java.util.ArrayList;
import java.util.List;

/** A min-priority queue for small integer priorities. A bucket for each priority lets it add and take in constant time. */
final class BucketQueue {
    private final List<IntList> buckets = new ArrayList<>();
    private int least;
    private int size;

    void add(int priority, int value) {
        while (buckets.size() <= priority) {
            buckets.add(new IntList());
        }
        buckets.get(priority).add(value);
        least = Math.min(least, priority);
        size++;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int leastPriority() {
        while (buckets.get(least).size() == 0) {
            least++;
        }
        return least;
    }

    /** Ties are broken last in, first out, so a search crosses a plateau depth-first. */
    int take() {
        size--;
        return buckets.get(leastPriority()).removeLast();
    }
}

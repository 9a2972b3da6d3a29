package hakoiri.engine.quick;

import hakoiri.engine.IntList;
import java.util.ArrayList;
import java.util.List;

/** A priority queue of numbers whose priorities are small, the least first. One list for each priority makes adding and taking constant time. */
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

    private int leastPriority() {
        while (buckets.get(least).size() == 0) {
            least++;
        }
        return least;
    }

    /** Of equal priorities it takes the newest, so a search follows one path to its end before it tries the next. */
    int take() {
        size--;
        return buckets.get(leastPriority()).removeLast();
    }
}

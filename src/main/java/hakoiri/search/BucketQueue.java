package hakoiri.search;

import java.util.ArrayList;
import java.util.List;

/** Numbers by small priorities, the least first. One list for each priority makes adding and taking constant time. */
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

    /** Of equals, the newest: a search then follows one line to its end before it tries the next. */
    int take() {
        size--;
        return buckets.get(leastPriority()).removeLast();
    }
}

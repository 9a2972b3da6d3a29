package hakoiri.search;

import java.util.AbstractCollection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeMap;

/** The frontier of a best-first search: a priority queue that is first in, first out among nodes of equal priority. */
final class PriorityFrontier<S> extends AbstractCollection<Node<S>> {
    /** The nodes of each priority, oldest first. Any one of them serves as the key. */
    private final TreeMap<Node<S>, Set<Node<S>>> buckets;

    private int size;

    PriorityFrontier(Comparator<Node<S>> priority) {
        buckets = new TreeMap<>(priority);
    }

    @Override
    public boolean add(Node<S> node) {
        size++;
        return buckets.computeIfAbsent(node, first -> new LinkedHashSet<>()).add(node);
    }

    Node<S> takeBest() {
        Node<S> best = buckets.firstEntry().getValue().iterator().next();
        discard(best);
        return best;
    }

    /** Removes a node, and says whether it was waiting. */
    boolean discard(Node<S> node) {
        Set<Node<S>> bucket = buckets.get(node);
        if (bucket == null || !bucket.remove(node)) {
            return false;
        }
        if (bucket.isEmpty()) {
            buckets.remove(node);
        }
        size--;
        return true;
    }

    @Override
    public Iterator<Node<S>> iterator() {
        // Stream.flatMap would copy a whole bucket, which may hold millions, for a reader who wants the first few.
        Iterator<Set<Node<S>>> later = buckets.values().iterator();
        return new Iterator<>() {
            private Iterator<Node<S>> bucket = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                return bucket.hasNext() || later.hasNext();
            }

            @Override
            public Node<S> next() {
                bucket = bucket.hasNext() ? bucket : later.next().iterator();
                return bucket.next();
            }
        };
    }

    @Override
    public int size() {
        return size;
    }
}

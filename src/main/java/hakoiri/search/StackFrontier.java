package hakoiri.search;

import java.util.AbstractCollection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The frontier of a depth-first search. */
final class StackFrontier<S> extends AbstractCollection<Node<S>> {
    private final Deque<Node<S>> nodes = new ArrayDeque<>();

    StackFrontier(Node<S> start) {
        nodes.push(start);
    }

    Node<S> pop() {
        return nodes.pop();
    }

    /** Pushes the last child first, so that the first is on top and is tried first. */
    void pushFirstOnTop(List<Node<S>> children, SearchListener<S> listener) {
        for (int i = children.size() - 1; i >= 0; i--) {
            nodes.push(children.get(i));
            listener.added(children.get(i));
        }
    }

    @Override
    public Iterator<Node<S>> iterator() {
        return nodes.iterator();
    }

    @Override
    public int size() {
        return nodes.size();
    }
}

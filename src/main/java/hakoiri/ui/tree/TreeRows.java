package hakoiri.ui.tree;

import hakoiri.search.watch.SearchTree;
import hakoiri.solve.tree.BoardTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractListModel;

/**
 * The part of a tree that is unfolded, as a flat list. Only the children of open rows are ever worked out, so the size of
 * the whole tree does not matter.
 */
final class TreeRows extends AbstractListModel<BoardTree.Item> {
    private static final long serialVersionUID = 1;

    /** Nobody reads more of one board's moves, and a huge box can have a hundred times as many. */
    private static final int MOST_CHILDREN = 1000;

    private transient BoardTree tree;
    private final transient Set<Integer> open = new HashSet<>(Set.of(SearchTree.ROOT));
    private final transient Map<Integer, List<BoardTree.Item>> children = new HashMap<>();
    private transient List<BoardTree.Item> rows = List.of();
    private transient List<Integer> solution = List.of();
    private transient List<Integer> revealed = List.of();

    TreeRows(BoardTree tree) {
        this.tree = tree;
        update();
    }

    BoardTree tree() {
        return tree;
    }

    /** Shows a later moment of the same tree. */
    void show(BoardTree later) {
        if (!later.equals(tree)) {
            // Working out the moves of a huge board takes a good part of a second, so those that are still right stay.
            children.keySet().removeIf(number -> later.movesTried(number) != tree.movesTried(number));
            tree = later;
            update();
        }
    }

    @Override
    public int getSize() {
        return rows.size();
    }

    @Override
    public BoardTree.Item getElementAt(int row) {
        return rows.get(row);
    }

    /** Or -1, if it is folded away. */
    int rowOf(BoardTree.Item node) {
        return rows.indexOf(node);
    }

    int parentRow(int row) {
        int above = row;
        while (above > 0 && rows.get(above).depth() >= rows.get(row).depth()) {
            above--;
        }
        return above;
    }

    boolean isOpen(BoardTree.Item node) {
        return open.contains(node.number()) && tree.hasChildren(node);
    }

    void setOpen(BoardTree.Item node, boolean isOpen) {
        if (isOpen) {
            open.add(node.number());
        } else {
            open.remove(node.number());
        }
        update();
    }

    /** Unfolds the way down to a board. */
    void reveal(int number) {
        List<Integer> line = pathTo(number);
        open.addAll(line.subList(0, line.size() - 1));
        revealed = line;
        update();
    }

    /** The row at which a revealed board stands, and not one that only leads back to it. */
    int rowOfBoard(int number) {
        return IntStream.range(0, rows.size())
                .filter(row ->
                        rows.get(row).number() == number && !rows.get(row).isRepeat())
                .findFirst()
                .orElseThrow();
    }

    /** Marks the way to this board. */
    void setSolution(int end) {
        if (end != (solution.isEmpty() ? SearchTree.NONE : solution.get(solution.size() - 1))) {
            solution = end == SearchTree.NONE ? List.of() : pathTo(end);
        }
    }

    private List<Integer> pathTo(int number) {
        return Arrays.stream(tree.nodes().pathTo(number)).boxed().toList();
    }

    boolean isOnSolution(BoardTree.Item node) {
        return !node.isRepeat() && node.depth() < solution.size() && solution.get(node.depth()) == node.number();
    }

    /** The children of an open row. One on the way to the revealed board is among them, however many come before it. */
    List<BoardTree.Item> rowsBelow(BoardTree.Item node) {
        if (!isOpen(node)) {
            return List.of();
        }
        List<BoardTree.Item> first = children.computeIfAbsent(
                node.number(),
                number -> tree.children(node).limit(MOST_CHILDREN).toList());
        if (first.size() < MOST_CHILDREN
                || node.depth() + 1 >= revealed.size()
                || revealed.get(node.depth()) != node.number()) {
            return first;
        }
        int wanted = revealed.get(node.depth() + 1);
        return first.stream().anyMatch(child -> child.number() == wanted)
                ? first
                : Stream.concat(first.stream(), Stream.of(tree.item(wanted))).toList();
    }

    /** Takes in what has been folded, unfolded or found since the last time. */
    void update() {
        List<BoardTree.Item> fresh = new ArrayList<>();
        for (Deque<BoardTree.Item> waiting = new ArrayDeque<>(List.of(tree.root())); !waiting.isEmpty(); ) {
            BoardTree.Item node = waiting.pop();
            fresh.add(node);
            List<BoardTree.Item> below = rowsBelow(node);
            for (int i = below.size() - 1; i >= 0; i--) {
                waiting.push(below.get(i));
            }
        }
        if (!fresh.equals(rows)) {
            rows = fresh;
            fireContentsChanged(this, 0, rows.size() - 1);
        }
    }
}

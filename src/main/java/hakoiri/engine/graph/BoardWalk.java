package hakoiri.engine.graph;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.SearchControl;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The one walk over all boards that can be reached: a breadth-first search in which the hash table is also the queue. Boards
 * are numbered in the order of finding, and the start is 0.
 */
final class BoardWalk {
    static final int START = 0;
    private static final int BOARDS_BETWEEN_CHECKS = 1 << 8;

    private final BoardTable boards;
    private final Expander expander;
    private final Neighbours successors;
    private final Capacity capacity;
    private final SearchControl control;

    /** The first board of each depth that has been reached. */
    private final IntList firstAtDepth = new IntList();

    private int expanded;
    private int endOfDepth = 1;

    BoardWalk(PackedSpace space, Capacity capacity, SearchControl control) {
        this.capacity = capacity;
        this.control = control;
        boards = new BoardTable(space.width(), control);
        expander = space.newExpander();
        successors = new Neighbours(space, control);
        boards.add(space.start(), 0);
        firstAtDepth.add(START);
    }

    /** The number of the next board to expand. */
    int next() {
        return expanded;
    }

    boolean isComplete() {
        return expanded == size();
    }

    /** Whether the next board is the first of its depth, so that the table ends with that whole depth. */
    boolean beginsDepth() {
        return expanded == firstAtDepth.get(firstAtDepth.size() - 1);
    }

    /** Expands the next board, and gives the number of each of its successors to whoever wants them. */
    void expandNext(@Nullable IntConsumer successor) {
        successors.of(boards, expanded);
        while (successors.next()) {
            int known = size();
            int next = boards.findOrAdd(successors.words(), successors.offset());
            if (next == known) {
                control.count(size(), expanded);
                capacity.require(size());
            }
            if (successor != null) {
                successor.accept(next);
            }
        }
        control.count(size(), ++expanded);
        if (expanded == endOfDepth && !isComplete()) {
            firstAtDepth.add(expanded);
            endOfDepth = size();
        }
        control.reachDepth(firstAtDepth.size());
    }

    int size() {
        return boards.size();
    }

    int find(long[] board) {
        return boards.find(board, 0);
    }

    long[] board(int board) {
        return boards.copyOf(board);
    }

    int depthOf(int board) {
        return firstAtDepth.floorIndex(board);
    }

    /** The number of the first board at a depth, or of all boards if none lies so deep. */
    int firstAt(int depth) {
        return depth < firstAtDepth.size() ? firstAtDepth.get(depth) : size();
    }

    /** The boards that win, from this one on. */
    int[] winsFrom(int first) {
        IntList wins = new IntList();
        for (int board = first; board < size(); board++) {
            if (board % BOARDS_BETWEEN_CHECKS == 0) {
                control.checkLimits();
            }
            if (expander.isGoal(boards.page(board), boards.offset(board))) {
                wins.add(board);
            }
        }
        return wins.stream().toArray();
    }

    /** Works out a board's successors again, as far as they have been found. */
    void findNeighbours(int board, IntList out) {
        successors.of(boards, board);
        out.clear();
        while (successors.next()) {
            int neighbour = boards.find(successors.words(), successors.offset());
            if (neighbour != BoardTable.ABSENT) {
                out.add(neighbour);
            }
        }
    }
}

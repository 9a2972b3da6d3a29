package hakoiri.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The tree of visited boards. Each board stands in it once, under the board that first led to it, and is known by its
 * number in the order of discovery. Boards are expanded in that same order, so a board's children have consecutive
 * numbers, and so has each depth.
 *
 * <p>One search grows the tree. Any thread may read it meanwhile through the public methods.
 */
public final class SearchTree {
    public static final int ROOT = 0;
    public static final int NONE = BoardTable.ABSENT;

    private static final int MODEST_BOARDS = 4_000_000;
    private static final long MODEST_BYTES = 256L << 20;
    /** A board's share of the hash table and of the lists. */
    private static final int OVERHEAD_BYTES = 32;

    private final BoardTable boards;
    private final Expander expander;
    private final Successors successors;
    private final int capacity;
    /** The children of board b are those from {@code firstChild[b]} up to {@code firstChild[b + 1]}. */
    private final IntList firstChild = new IntList();

    private final IntList firstAtDepth = new IntList();
    private int size = 1;
    private int lastVisited = ROOT;

    /** A search that would grow the tree past its capacity stops as if memory had run out. */
    public SearchTree(PackedSpace space, int capacity) {
        this.capacity = capacity;
        boards = new BoardTable(space.width());
        expander = space.newExpander();
        successors = new Successors(space.width());
        boards.add(space.start(), 0);
        firstChild.add(size);
        firstAtDepth.add(ROOT);
    }

    public SearchTree(PackedSpace space) {
        this(space, Integer.MAX_VALUE);
    }

    /** How many boards a tree may have that is kept while other searches run: at most a quarter of the heap. */
    public static int modestCapacity(PackedSpace space) {
        long bytesEach = (long) Long.BYTES * space.width() + OVERHEAD_BYTES;
        return (int) Math.min(
                MODEST_BOARDS, Math.min(MODEST_BYTES, Runtime.getRuntime().maxMemory() / 4) / bytesEach);
    }

    public synchronized int size() {
        return size;
    }

    /** The number of a board, or {@link #NONE} if the search has not met it. */
    public synchronized int find(long[] board) {
        int found = boards.find(board, 0);
        return found < size ? found : NONE;
    }

    public synchronized long[] board(int board) {
        return boards.copyOf(board);
    }

    public synchronized boolean isExpanded(int board) {
        return board < expandedCount();
    }

    public synchronized int depthOf(int board) {
        return firstAtDepth.floorIndex(board);
    }

    /** Found by bisection, which saves a link in each board. */
    public synchronized int parentOf(int board) {
        int low = NONE;
        int high = expandedCount() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (firstChild.get(middle) <= board) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The numbers of the boards from the root down to this one. */
    public synchronized List<Integer> lineTo(int board) {
        List<Integer> line = new ArrayList<>();
        for (int above = board; above != NONE; above = parentOf(above)) {
            line.add(above);
        }
        Collections.reverse(line);
        return line;
    }

    public List<long[]> pathTo(int board) {
        return lineTo(board).stream().map(this::board).toList();
    }

    public synchronized List<Integer> boardsPerDepth() {
        List<Integer> counts = new ArrayList<>();
        for (int depth = 0; depth < firstAtDepth.size(); depth++) {
            int end = depth + 1 < firstAtDepth.size() ? firstAtDepth.get(depth + 1) : size;
            counts.add(end - firstAtDepth.get(depth));
        }
        return counts;
    }

    /** Where the search stands. Exact while it is paused. */
    public synchronized int lastVisited() {
        return lastVisited;
    }

    /** Tries each move of the first board not yet expanded, and adds the boards that are new as its children. */
    synchronized void expandNext() {
        int parent = expandedCount();
        if (size > capacity) {
            throw new StopSearch(StopSearch.Reason.MEMORY);
        }
        successors.clear();
        expander.expand(boards.page(parent), boards.offset(parent), Expander.NO_ARRIVAL, successors);
        for (int i = 0; i < successors.size(); i++) {
            boards.add(successors.words(), successors.offset(i));
        }
        // Children count only from here, so running out of memory above leaves a whole tree.
        if (boards.size() > size && parent >= firstAtDepth.last()) {
            firstAtDepth.add(size);
        }
        firstChild.add(boards.size());
        size = boards.size();
    }

    // The rest is for the growing thread, which needs no lock to read what only it writes.

    int expandedCount() {
        return firstChild.size() - 1;
    }

    int stored() {
        return size;
    }

    int firstChild(int board) {
        return firstChild.get(board);
    }

    int endOfChildren(int board) {
        return firstChild.get(board + 1);
    }

    void visit(int board) {
        lastVisited = board;
    }

    boolean isGoal(int board) {
        return expander.isGoal(boards.page(board), boards.offset(board));
    }

    /** The first of a board's children that wins, or {@link #NONE}. */
    int winningChild(int board) {
        for (int child = firstChild(board); child < endOfChildren(board); child++) {
            if (isGoal(child)) {
                return child;
            }
        }
        return NONE;
    }

    /** Every board of the tree that is one move from this one. */
    void neighbours(int board, IntList out) {
        successors.clear();
        out.clear();
        expander.expand(boards.page(board), boards.offset(board), Expander.NO_ARRIVAL, successors);
        for (int i = 0; i < successors.size(); i++) {
            int neighbour = boards.find(successors.words(), successors.offset(i));
            if (neighbour != NONE) {
                out.add(neighbour);
            }
        }
    }
}

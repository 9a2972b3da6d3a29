package hakoiri.engine.graph;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import hakoiri.search.limits.MemoryGuard;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import java.util.Arrays;

/**
 * Boards and the moves between them, with every board's neighbours stored so that the graph can be walked many times.
 * Boards are numbered in breadth-first order, and the start is 0. Once it is made, any thread may read it.
 */
public final class BoardGraph {
    public static final int START = 0;

    /** The number of a board that is not in the graph. */
    public static final int ABSENT = BoardTable.ABSENT;

    /** The distance of a board that cannot be reached. */
    public static final int UNREACHED = -1;

    /** A graph is too big when it has this many moves for each board that it has room for. */
    private static final int MOVES_PER_BOARD = 4;

    private static final int BOARDS_BETWEEN_CHECKS = 1 << 8;

    private final BoardTable boards;

    /** The neighbours of all boards in one list. Those of a board begin at its entry in {@link #firstLinks}. */
    private int[] neighbours = new int[0];

    private int[] firstLinks = new int[0];
    private int[] wins = new int[0];
    private boolean isWhole = true;
    private boolean canEnterStart;

    private BoardGraph(PackedSpace space, SearchControl control) {
        boards = new BoardTable(space.width(), control);
        boards.add(space.start(), 0);
    }

    /** Every board that can be reached. It stops as if memory had run out when there are more than the capacity. */
    public static BoardGraph whole(PackedSpace space, int capacity, SearchControl control) {
        BoardGraph graph = new BoardGraph(space, control);
        graph.explore(space, capacity, Integer.MAX_VALUE, control);
        return graph;
    }

    /** The boards nearest to the start: whole depths, until there are enough. One huge depth is cut short. */
    public static BoardGraph nearStart(PackedSpace space, int enough, SearchControl control) {
        BoardGraph graph = new BoardGraph(space, control);
        graph.explore(space, Integer.MAX_VALUE, enough, control);
        return graph;
    }

    public int size() {
        return boards.size();
    }

    /** Whether it has every board that can be reached. */
    public boolean isWhole() {
        return isWhole;
    }

    /** The number of a board, or {@link #ABSENT}. */
    public int find(long[] board) {
        return boards.find(board, 0);
    }

    public long[] board(int board) {
        return boards.copyOf(board);
    }

    /** A board's links are numbered from its first up to the next board's first. Each leads to a {@link #neighbour}. */
    public int firstLink(int board) {
        return firstLinks[board];
    }

    public int neighbour(int link) {
        return neighbours[link];
    }

    /** The win that is nearest to the start, or {@link #ABSENT}. */
    public int nearestWin() {
        return wins.length == 0 ? ABSENT : wins[0];
    }

    /** The boards of a shortest way from the start to this one. A board's first neighbour is the one that found it. */
    public int[] pathTo(int end) {
        IntList backwards = new IntList();
        for (int board = end; board != START; board = neighbours[firstLinks[board]]) {
            backwards.add(board);
        }
        backwards.add(START);
        int[] path = new int[backwards.size()];
        Arrays.setAll(path, i -> backwards.get(path.length - 1 - i));
        return path;
    }

    /** How many moves each board is from the nearest win, or {@link #UNREACHED}. */
    public int[] distancesFromWins() {
        int[] distances = MemoryGuard.ints(size());
        // A lock may start on a forbidden number, and no way to a win leads back through that.
        measure(wins, canEnterStart ? ABSENT : START, distances, MemoryGuard.ints(size()));
        return distances;
    }

    /** Writes how many links each board is from this one. Both arrays are as long as the graph is big. */
    public void measureFrom(int source, int[] distances, int[] queue) {
        measure(new int[] {source}, ABSENT, distances, queue);
    }

    private void measure(int[] sources, int deadEnd, int[] distances, int[] queue) {
        Arrays.fill(distances, UNREACHED);
        int end = 0;
        for (int source : sources) {
            distances[source] = 0;
            queue[end++] = source;
        }
        for (int next = 0; next < end; next++) {
            int board = queue[next];
            for (int link = firstLinks[board]; board != deadEnd && link < firstLinks[board + 1]; link++) {
                if (distances[neighbours[link]] == UNREACHED) {
                    distances[neighbours[link]] = distances[board] + 1;
                    queue[end++] = neighbours[link];
                }
            }
        }
    }

    /** Breadth-first search in which the table is also the queue. Each move is noted once, at its earlier board. */
    private void explore(PackedSpace space, int capacity, int enough, SearchControl control) {
        Expander expander = space.newExpander();
        Neighbours successors = new Neighbours(space, control);
        IntList later = new IntList();
        IntList ends = new IntList();
        int endOfDepth = 1;

        for (int board = START; board < size(); board++) {
            if (size() > capacity || later.size() / MOVES_PER_BOARD > capacity) {
                throw new StopSearch(StopSearch.Reason.MEMORY);
            }
            if (board == endOfDepth ? size() >= enough : size() / MOVES_PER_BOARD >= enough) {
                isWhole = false;
                break;
            }
            endOfDepth = board == endOfDepth ? size() : endOfDepth;
            successors.of(boards, board);
            addSuccessors(board, successors, later);
            ends.add(later.size());
            control.count(size(), board + 1L);
        }
        control.count(size(), ends.size());
        link(later, ends);
        IntList winning = new IntList();
        for (int board = START; board < size(); board++) {
            if (board % BOARDS_BETWEEN_CHECKS == 0) {
                control.checkLimits();
            }
            if (expander.isGoal(boards.page(board), boards.offset(board))) {
                winning.add(board);
            }
        }
        wins = winning.stream().toArray();
    }

    private void addSuccessors(int board, Neighbours successors, IntList later) {
        while (successors.next()) {
            int next = boards.find(successors.words(), successors.offset());
            if (next == ABSENT) {
                next = size();
                boards.add(successors.words(), successors.offset());
            }
            canEnterStart |= next == START;
            if (next > board) {
                later.add(next);
            }
        }
    }

    /** Lists each move at both of its boards. The moves of a board are those in {@code later} before its end. */
    private void link(IntList later, IntList ends) {
        firstLinks = MemoryGuard.ints(size() + 1L);
        for (int board = 0, move = 0; board < ends.size(); board++) {
            for (; move < ends.get(board); move++) {
                firstLinks[board + 1]++;
                firstLinks[later.get(move) + 1]++;
            }
        }
        for (int board = 0; board < size(); board++) {
            firstLinks[board + 1] += firstLinks[board];
        }
        neighbours = MemoryGuard.ints(2L * later.size());
        int[] free = MemoryGuard.resize(firstLinks, size());
        for (int board = 0, move = 0; board < ends.size(); board++) {
            for (; move < ends.get(board); move++) {
                neighbours[free[board]++] = later.get(move);
                neighbours[free[later.get(move)]++] = board;
            }
        }
    }
}

package hakoiri.engine.graph;

import hakoiri.engine.BoardTable;
import hakoiri.engine.IntList;
import hakoiri.engine.PackedSpace;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.MemoryGuard;
import hakoiri.search.limits.SearchControl;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The boards of a {@link BoardWalk} with every board's neighbours stored, so that the graph can be traversed many times.
 * Once it is made, any thread may read it.
 */
public final class BoardGraph {
    public static final int START = BoardWalk.START;

    /** The number of a board that is not in the graph. */
    public static final int ABSENT = BoardTable.ABSENT;

    /** The distance of a board that cannot be reached. */
    public static final int UNREACHED = -1;

    /** So many stored moves count as one board against the capacity. */
    private static final int MOVES_PER_BOARD = 4;

    private final BoardWalk boards;

    /** The neighbours of all boards in one list. Those of a board begin at its entry in {@link #firstLinks}. */
    private int[] neighbours = new int[0];

    private int[] firstLinks = new int[0];
    private final int[] wins;
    private boolean canEnterStart;

    /** Each move is noted once, at its earlier board. */
    private BoardGraph(PackedSpace space, Capacity capacity, int enough, SearchControl control) {
        boards = new BoardWalk(space, capacity, control);
        IntList later = new IntList();
        IntList ends = new IntList();
        IntConsumer noteMove = next -> {
            canEnterStart |= next == START;
            if (next > boards.next()) {
                later.add(next);
            }
        };
        while (!boards.isComplete() && (boards.beginsDepth() ? size() : size() / MOVES_PER_BOARD) < enough) {
            boards.expandNext(noteMove);
            capacity.require(later.size() / MOVES_PER_BOARD);
            ends.add(later.size());
        }
        link(later, ends);
        wins = boards.winsFrom(START);
    }

    /** Every board that can be reached. */
    public static BoardGraph whole(PackedSpace space, Capacity capacity, SearchControl control) {
        return new BoardGraph(space, capacity, Integer.MAX_VALUE, control);
    }

    /** The boards nearest to the start: whole depths, until there are enough. One huge depth is cut short. */
    public static BoardGraph nearStart(PackedSpace space, int enough, SearchControl control) {
        return new BoardGraph(space, Capacity.unlimited(), enough, control);
    }

    public int size() {
        return boards.size();
    }

    /** Whether it has every board that can be reached. */
    public boolean isWhole() {
        return boards.isComplete();
    }

    /** The number of a board, or {@link #ABSENT}. */
    public int find(long[] board) {
        return boards.find(board);
    }

    public long[] board(int board) {
        return boards.board(board);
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

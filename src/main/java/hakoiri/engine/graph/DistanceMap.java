package hakoiri.engine.graph;

import hakoiri.engine.BoardTable;
import hakoiri.engine.IntList;
import hakoiri.engine.PackedSpace;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.MemoryGuard;
import hakoiri.search.limits.SearchControl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * The boards of a {@link BoardWalk}, each with its distance to the nearest win. Unlike a {@link BoardGraph} it stores no
 * moves but works them out again, which takes a third of the memory.
 */
public final class DistanceMap {
    public static final int START = BoardWalk.START;

    /** The number of a board that cannot be reached. */
    public static final int ABSENT = BoardTable.ABSENT;

    /** The distance of a board from which no win can be reached. */
    public static final int NO_WIN = -1;

    /** A board's share of the hash table and of the lists, besides its own words. */
    private static final int OVERHEAD_BYTES = 32;

    private final BoardWalk boards;
    private final int[] distances;
    private final int winning;

    private DistanceMap(PackedSpace space, Capacity capacity, boolean stopsAtWin, SearchControl control) {
        boards = new BoardWalk(space, capacity, control);
        while (!boards.isComplete()
                && !(stopsAtWin && boards.beginsDepth() && boards.winsFrom(boards.next()).length > 0)) {
            boards.expandNext(null);
        }
        int[] wins = boards.winsFrom(START);
        winning = wins.length;
        distances = MemoryGuard.ints(size());
        measureFrom(wins, stopsAtWin);
    }

    /** Maps every board, inside {@link SearchControl#run}. */
    public static DistanceMap whole(PackedSpace space, Capacity capacity, SearchControl control) {
        return new DistanceMap(space, capacity, false, control);
    }

    /**
     * Like {@link #whole}, but only the boards that are no farther from the start than the nearest win. Only the boards of
     * the shortest solutions get a distance, and the others have {@link #NO_WIN}.
     */
    public static DistanceMap toNearestWins(PackedSpace space, Capacity capacity, SearchControl control) {
        return new DistanceMap(space, capacity, true, control);
    }

    /** The capacity of a map that is kept while other searches run. */
    public static Capacity sharedCapacity(PackedSpace space, int mostBoards, SearchControl control) {
        return Capacity.shared(mostBoards, (long) Long.BYTES * space.width() + OVERHEAD_BYTES, control.claim());
    }

    public int size() {
        return boards.size();
    }

    /** The number of a board, or {@link #ABSENT}. */
    public int find(long[] board) {
        return boards.find(board);
    }

    public long[] board(int board) {
        return boards.board(board);
    }

    /** How many of the boards win. */
    public int winning() {
        return winning;
    }

    public int distance(int board) {
        return distances[board];
    }

    /** The boards that are one move from this one, and one move nearer to a win. */
    public int[] nearerToWin(int board) {
        IntList neighbours = new IntList();
        boards.findNeighbours(board, neighbours);
        return neighbours.stream()
                .filter(next -> distances[next] != NO_WIN && distances[next] == distances[board] - 1)
                .toArray();
    }

    /** The first board that is farthest from a win. */
    public int hardest() {
        int hardest = START;
        for (int board = 0; board < distances.length; board++) {
            hardest = distances[board] > distances[hardest] ? board : hardest;
        }
        return hardest;
    }

    /** How many boards lie at each distance from the start. */
    public List<Integer> boardsPerDepth() {
        List<Integer> counts = new ArrayList<>();
        for (int depth = 0; boards.firstAt(depth) < size(); depth++) {
            counts.add(boards.firstAt(depth + 1) - boards.firstAt(depth));
        }
        return counts;
    }

    /** The boards of a shortest way from the start to this one. A board's first neighbour is the one that found it. */
    public List<long[]> pathTo(int end) {
        Deque<long[]> path = new ArrayDeque<>();
        IntList neighbours = new IntList();
        for (int board = end; board != START; ) {
            path.push(board(board));
            boards.findNeighbours(board, neighbours);
            board = boards.depthOf(board) == 1
                    ? START
                    : neighbours.stream().min().orElseThrow();
        }
        path.push(board(START));
        return List.copyOf(path);
    }

    /** Moves can be undone, so a breadth-first search outward from all wins at once finds each board's way back. */
    private void measureFrom(int[] wins, boolean onlyTowardStart) {
        Arrays.fill(distances, NO_WIN);
        int[] queue = MemoryGuard.resize(wins, size());
        for (int win : wins) {
            distances[win] = 0;
        }
        // A lock may start on a forbidden number. Even if that start wins, no other board can get back to it.
        IntList neighbours = new IntList();
        boolean skipsStart = distances[START] == 0 && !canEnterStart(neighbours);
        int end = winning;
        for (int next = skipsStart ? 1 : 0; next < end; next++) {
            boards.findNeighbours(queue[next], neighbours);
            int bound = onlyTowardStart ? boards.firstAt(boards.depthOf(queue[next])) : size();
            for (int i = 0; i < neighbours.size(); i++) {
                if (neighbours.get(i) < bound && distances[neighbours.get(i)] == NO_WIN) {
                    distances[neighbours.get(i)] = distances[queue[next]] + 1;
                    queue[end++] = neighbours.get(i);
                }
            }
        }
        // The search from the wins never comes to such a start, so the start takes the way of its best neighbour.
        if (distances[START] == NO_WIN) {
            boards.findNeighbours(START, neighbours);
            distances[START] = neighbours.stream()
                    .filter(next -> distances[next] != NO_WIN)
                    .map(next -> distances[next] + 1)
                    .min()
                    .orElse(NO_WIN);
        }
    }

    private boolean canEnterStart(IntList neighbours) {
        if (size() > 1) {
            boards.findNeighbours(START + 1, neighbours);
        }
        return neighbours.stream().anyMatch(board -> board == START);
    }
}

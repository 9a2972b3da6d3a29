package hakoiri.engine.graph;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import hakoiri.search.limits.MemoryGuard;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Every board that can be reached from a start, each with its distance to the nearest win. Boards are numbered in
 * breadth-first order, and the start is 0.
 */
public final class DistanceMap {
    public static final int START = 0;

    /** The number of a board that cannot be reached. */
    public static final int ABSENT = BoardTable.ABSENT;

    /** The distance of a board from which no win can be reached. */
    public static final int NO_WIN = -1;

    private static final int BOARDS_BETWEEN_CHECKS = 1 << 8;
    private static final int MODEST_BOARDS = 4_000_000;
    private static final long MODEST_BYTES = 256L << 20;

    /** A board's share of the hash table and of the lists. */
    private static final int OVERHEAD_BYTES = 32;

    private final BoardTable boards;
    private final Expander expander;
    private final Neighbours successors;
    private final SearchControl control;
    private final IntList firstAtDepth = new IntList();
    private int[] distances = new int[0];
    private int winning;

    private DistanceMap(PackedSpace space, SearchControl control) {
        this.control = control;
        boards = new BoardTable(space.width(), control);
        expander = space.newExpander();
        successors = new Neighbours(space, control);
        boards.add(space.start(), 0);
    }

    /** Stops as if memory had run out when there are more boards than the capacity. */
    public static Outcome<DistanceMap> of(PackedSpace space, int capacity, SearchControl control) {
        return control.run(() -> new Outcome.Solved<>(whole(space, capacity, control), true));
    }

    /** Like {@link #of}, for a caller that is inside {@link SearchControl#run} and has more to do there. */
    public static DistanceMap whole(PackedSpace space, int capacity, SearchControl control) {
        return new DistanceMap(space, control).explore(capacity, false);
    }

    /**
     * Like {@link #whole}, but only the boards that are no farther from the start than the nearest win. Only the boards of
     * the shortest solutions get a distance, and the others have {@link #NO_WIN}.
     */
    public static DistanceMap toNearestWins(PackedSpace space, int capacity, SearchControl control) {
        return new DistanceMap(space, control).explore(capacity, true);
    }

    private DistanceMap explore(int capacity, boolean stopsAtWin) {
        findBoards(capacity, stopsAtWin);
        measureFromWins(stopsAtWin);
        return this;
    }

    /** How many boards a map may have that is kept while other searches run: at most a quarter of the heap. */
    public static int modestCapacity(PackedSpace space) {
        long bytesEach = (long) Long.BYTES * space.width() + OVERHEAD_BYTES;
        return (int) Math.min(
                MODEST_BOARDS, Math.min(MODEST_BYTES, Runtime.getRuntime().maxMemory() / 4) / bytesEach);
    }

    public int size() {
        return boards.size();
    }

    /** The number of a board, or {@link #ABSENT}. */
    public int find(long[] board) {
        return boards.find(board, 0);
    }

    public long[] board(int board) {
        return boards.copyOf(board);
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
        findNeighbours(board, neighbours);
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
        for (int depth = 0; depth < firstAtDepth.size(); depth++) {
            counts.add(
                    (depth + 1 < firstAtDepth.size() ? firstAtDepth.get(depth + 1) : size()) - firstAtDepth.get(depth));
        }
        return counts;
    }

    /** The boards of a shortest way from the start to this one. A board's first neighbour is the one that found it. */
    public List<long[]> pathTo(int end) {
        Deque<long[]> path = new ArrayDeque<>();
        IntList neighbours = new IntList();
        for (int board = end; board != START; ) {
            path.push(board(board));
            findNeighbours(board, neighbours);
            board = firstAtDepth.floorIndex(board) == 1
                    ? START
                    : neighbours.stream().min().orElseThrow();
        }
        path.push(board(START));
        return List.copyOf(path);
    }

    /** Breadth-first search in which the table is also the queue: the boards after the current one are waiting. */
    private void findBoards(int capacity, boolean stopsAtWin) {
        int endOfDepth = 0;
        for (int board = START; board < size(); board++) {
            if (board == endOfDepth) {
                firstAtDepth.add(board);
                endOfDepth = size();
                control.reachDepth(firstAtDepth.size());
                if (stopsAtWin && IntStream.range(board, endOfDepth).anyMatch(this::isWin)) {
                    return;
                }
            }
            successors.of(boards, board);
            while (successors.next()) {
                boards.add(successors.words(), successors.offset());
                control.count(size(), board);
                if (size() > capacity) {
                    throw new StopSearch(StopSearch.Reason.MEMORY);
                }
            }
            control.count(size(), board + 1L);
        }
    }

    /** Moves can be undone, so a breadth-first search outward from all wins at once finds each board's way back. */
    private void measureFromWins(boolean onlyTowardStart) {
        distances = MemoryGuard.ints(size());
        Arrays.fill(distances, NO_WIN);
        int[] queue = MemoryGuard.ints(size());
        for (int board = 0; board < size(); board++) {
            if (board % BOARDS_BETWEEN_CHECKS == 0) {
                control.checkLimits();
            }
            if (isWin(board)) {
                distances[board] = 0;
                queue[winning++] = board;
            }
        }
        // A lock may start on a forbidden number. Even if that start wins, no other board can get back to it.
        IntList neighbours = new IntList();
        boolean skipsStart = distances[START] == 0 && !canEnterStart(neighbours);
        int end = winning;
        for (int next = skipsStart ? 1 : 0; next < end; next++) {
            findNeighbours(queue[next], neighbours);
            int bound = onlyTowardStart ? firstAtDepth.get(firstAtDepth.floorIndex(queue[next])) : size();
            for (int i = 0; i < neighbours.size(); i++) {
                if (neighbours.get(i) < bound && distances[neighbours.get(i)] == NO_WIN) {
                    distances[neighbours.get(i)] = distances[queue[next]] + 1;
                    queue[end++] = neighbours.get(i);
                }
            }
        }
        // The search from the wins never comes to such a start, so the start takes the way of its best neighbour.
        if (distances[START] == NO_WIN) {
            findNeighbours(START, neighbours);
            distances[START] = neighbours.stream()
                    .filter(next -> distances[next] != NO_WIN)
                    .map(next -> distances[next] + 1)
                    .min()
                    .orElse(NO_WIN);
        }
    }

    private boolean isWin(int board) {
        return expander.isGoal(boards.page(board), boards.offset(board));
    }

    private boolean canEnterStart(IntList neighbours) {
        if (size() > 1) {
            findNeighbours(START + 1, neighbours);
        }
        return neighbours.stream().anyMatch(board -> board == START);
    }

    private void findNeighbours(int board, IntList out) {
        successors.of(boards, board);
        out.clear();
        while (successors.next()) {
            int neighbour = boards.find(successors.words(), successors.offset());
            if (neighbour != ABSENT) {
                out.add(neighbour);
            }
        }
    }
}

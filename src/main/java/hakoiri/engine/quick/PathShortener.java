package hakoiri.engine.quick;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import hakoiri.search.limits.MemoryGuard;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Shortens a solution (Nakhost and Müller's plan neighbourhood search). It gathers the boards that lie near the path, and
 * finds the shortest way that stays among them. It repeats that, with more boards whenever it gains little.
 *
 * <p>"Near" has two meanings, which take turns. One counts all moves. The other counts only those of the large pieces, and
 * so takes in every way of shuffling the small ones along the same route, which is where a random solution wastes most.
 */
final class PathShortener {
    private static final int NARROWEST = 1 << 12;

    /** Each round goes over the whole path, so a long path must bring enough new boards to be worth that. */
    private static final int NEIGHBOURS_A_MOVE = 4;

    /** A round that saves no more than one move in so many counts as no gain. */
    private static final int LEAST_GAIN_ONE_IN = 200;

    /** The level of the guide's sorts at which only the pieces of three cells or more count. */
    private static final int LARGE_PIECES = 2;

    private final PackedSpace space;
    private final FeatureSpace guide;
    private final Effort effort;
    private final long[] keys = new long[FeatureSpace.SORT_LEVELS];
    private final Consumer<List<long[]>> found;
    private final Expander expander;
    private final Neighbours successors;
    private boolean hasProof;

    /** It reports each solution that it finds. */
    PathShortener(PackedSpace space, FeatureSpace guide, Effort effort, Consumer<List<long[]>> found) {
        this.space = space;
        this.guide = guide;
        this.effort = effort;
        this.found = found;
        expander = space.newExpander();
        successors = new Neighbours(space, effort.control());
    }

    /** Whether the shortest solution that it has reported is known to be the shortest of all. */
    boolean hasProof() {
        return hasProof;
    }

    /** The best way through these solutions and the boards near them, once a neighbourhood of this size gains little. */
    List<long[]> shorten(List<List<long[]>> solutions, int widest) {
        List<long[]> best = solutions.get(0);
        List<List<long[]>> around = solutions;
        // Several solutions have been shortened already, and only a wide neighbourhood can join them.
        int size = solutions.size() > 1 ? widest : NARROWEST;
        int fruitless = 0;
        for (boolean countsAllMoves = true; !hasProof && fruitless < 2; countsAllMoves = !countsAllMoves) {
            BoardTable near = new BoardTable(space.width(), effort.control());
            boolean holdsEveryBoard =
                    gather(near, around, Math.max(size, NEIGHBOURS_A_MOVE * best.size()), countsAllMoves);
            List<long[]> path = shortestWithin(near);
            found.accept(path);
            // The start does not win, or the path would be empty, so one move cannot be beaten.
            hasProof = holdsEveryBoard || path.size() <= 2;
            int gain = best.size() - path.size();
            best = path;
            around = List.of(path);
            // A very long solution would go on losing a move now and then for hours.
            fruitless = gain * LEAST_GAIN_ONE_IN <= path.size() && size >= widest ? fruitless + 1 : 0;
            size = gain * 50 > path.size() ? size : Math.min(widest, 2 * size);
        }
        return best;
    }

    /** Spreads outward from the paths, and says whether the boards ran out first. */
    private boolean gather(BoardTable near, List<List<long[]>> paths, int size, boolean countsAllMoves) {
        paths.forEach(path -> path.forEach(board -> near.add(board, 0)));
        long enough = (long) near.size() + size;
        IntList ring = new IntList();
        IntStream.range(0, near.size()).forEach(ring::add);
        while (ring.size() > 0) {
            IntList nextRing = new IntList();
            for (int i = 0; i < ring.size(); i++) {
                if (near.size() >= enough) {
                    return false;
                }
                long sort = countsAllMoves ? 0 : sortOf(near, ring.get(i));
                expand(near, ring.get(i));
                while (successors.next()) {
                    if (near.add(successors.words(), successors.offset())) {
                        (!countsAllMoves && sortOf(near, near.size() - 1) == sort ? ring : nextRing)
                                .add(near.size() - 1);
                    }
                }
            }
            ring = nextRing;
        }
        return true;
    }

    private long sortOf(BoardTable table, int board) {
        guide.sort(table.page(board), table.offset(board), keys);
        return keys[LARGE_PIECES];
    }

    /** Breadth-first search. It must succeed, since these boards include a solution. */
    private List<long[]> shortestWithin(BoardTable near) {
        // The start is board 0, which makes it its own parent. A board that has none has not been reached.
        int[] parents = MemoryGuard.ints(near.size());
        Arrays.fill(parents, 1, parents.length, BoardTable.ABSENT);
        IntList queue = new IntList();
        int board = 0;
        for (int next = 0; !expander.isGoal(near.page(board), near.offset(board)); board = queue.get(next++)) {
            expand(near, board);
            while (successors.next()) {
                int neighbour = near.find(successors.words(), successors.offset());
                if (neighbour != BoardTable.ABSENT && parents[neighbour] == BoardTable.ABSENT) {
                    parents[neighbour] = board;
                    queue.add(neighbour);
                }
            }
        }
        Deque<long[]> path = new ArrayDeque<>(List.of(near.copyOf(board)));
        for (; board != 0; board = parents[board]) {
            path.push(near.copyOf(parents[board]));
        }
        return List.copyOf(path);
    }

    private void expand(BoardTable table, int board) {
        successors.of(table, board);
        effort.spend(table.size());
    }
}

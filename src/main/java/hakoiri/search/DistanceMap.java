package hakoiri.search;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Every board that can be reached from a start, each with its distance to the nearest win. */
public final class DistanceMap {
    /** The distance of a board from which no win can be reached. */
    public static final int NO_WIN = -1;

    private static final int BOARDS_BETWEEN_CHECKS = 1 << 10;

    private final SearchTree tree;
    private final int[] distances;
    private int winning;

    private DistanceMap(SearchTree tree) {
        this.tree = tree;
        distances = MemoryGuard.ints(tree.size());
        Arrays.fill(distances, NO_WIN);
    }

    /** Stops as if memory had run out when there are more boards than the capacity. */
    public static Outcome<DistanceMap> of(PackedSpace space, int capacity, SearchControl control) {
        return control.run(() -> {
            SearchTree tree = new SearchTree(space, capacity);
            BreadthFirst.grow(tree, Integer.MAX_VALUE, control);
            DistanceMap map = new DistanceMap(tree);
            map.spreadFromWins(control);
            return new Outcome.Solved<>(map, true);
        });
    }

    public SearchTree tree() {
        return tree;
    }

    public int winning() {
        return winning;
    }

    /** The distance of a board by its number in the {@link #tree}. */
    public int distance(int board) {
        return distances[board];
    }

    /** The first board that is farthest from a win. */
    public int hardest() {
        int hardest = SearchTree.ROOT;
        for (int board = 0; board < distances.length; board++) {
            hardest = distances[board] > distances[hardest] ? board : hardest;
        }
        return hardest;
    }

    /** Moves can be undone, so a breadth-first search outward from all wins at once finds each board's way back. */
    private void spreadFromWins(SearchControl control) {
        int[] queue = MemoryGuard.ints(distances.length);
        for (int board = 0; board < distances.length; board++) {
            if (tree.isGoal(board)) {
                distances[board] = 0;
                queue[winning++] = board;
            }
        }
        // A start that cannot be entered again is a win for no other board.
        IntList neighbours = new IntList();
        boolean skipsStart = distances[SearchTree.ROOT] == 0 && !canEnterStart(neighbours);
        int end = winning;
        for (int next = skipsStart ? 1 : 0; next < end; next++) {
            if (next % BOARDS_BETWEEN_CHECKS == 0) {
                control.checkLimits();
            }
            tree.neighbours(queue[next], neighbours);
            for (int i = 0; i < neighbours.size(); i++) {
                if (distances[neighbours.get(i)] == NO_WIN) {
                    distances[neighbours.get(i)] = distances[queue[next]] + 1;
                    queue[end++] = neighbours.get(i);
                }
            }
        }
        if (distances[SearchTree.ROOT] == NO_WIN) {
            leaveStart();
        }
    }

    private boolean canEnterStart(IntList neighbours) {
        if (distances.length > 1) {
            tree.neighbours(SearchTree.ROOT + 1, neighbours);
        }
        return IntStream.range(0, neighbours.size()).anyMatch(i -> neighbours.get(i) == SearchTree.ROOT);
    }

    /** The search from the wins never comes to a start that can only be left, so it takes its best child's way. */
    private void leaveStart() {
        distances[SearchTree.ROOT] = IntStream.range(
                        tree.firstChild(SearchTree.ROOT), tree.endOfChildren(SearchTree.ROOT))
                .filter(child -> distances[child] != NO_WIN)
                .map(child -> distances[child] + 1)
                .min()
                .orElse(NO_WIN);
    }
}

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
 * finds the shortest path that stays among them. It repeats that, with more boards whenever it gains little.
 *
 * <p>"Near" has two meanings, which take turns. One counts all moves. The other counts only those of the large pieces, and
 * so takes in every way of shuffling the small ones along the same route, which is where a random solution wastes most.
 */
final class PathShortener {
    private static final int NARROWEST = 1 << 12;

    /** Each round goes over the whole path, so a long path must bring enough new boards to be worth that. */
    private static final int NEIGHBOURS_A_MOVE = 4;

    /** A round that saves at most this fraction of the moves counts as no gain. */
    private static final int LEAST_GAIN_ONE_IN = 200;

    private final PackedSpace space;
    private final FeatureSpace featureSpace;
    private final Effort effort;
    private final Consumer<List<long[]>> found;
    private final Expander expander;
    private final Neighbours successors;
    private boolean hasProof;

    /** It reports each solution that it finds. */
    PathShortener(PackedSpace space, FeatureSpace featureSpace, Effort effort, Consumer<List<long[]>> found) {
        this.space = space;
        this.featureSpace = featureSpace;
        this.effort = effort;
        this.found = found;
        expander = space.newExpander();
        successors = new Neighbours(space, effort.control());
    }

    /** Whether the shortest solution that it has reported is known to be the shortest of all. */
    boolean hasProof() {
        return hasProof;
    }

    /** The shortest path through these solutions and the boards near them, once a neighbourhood of this size gains little. */
    List<long[]> shorten(List<List<long[]>> solutions, int widest) {
        List<long[]> best = solutions.get(0);
        List<List<long[]>> around = solutions;
        // Several solutions have been shortened already, and only a wide neighbourhood can join them.
        int size = solutions.size() > 1 ? widest : NARROWEST;
        int roundsWithoutGain = 0;
        for (boolean countsAllMoves = true; !hasProof && roundsWithoutGain < 2; countsAllMoves = !countsAllMoves) {
            BoardTable near = new BoardTable(space.width(), effort.control());
            boolean holdsEveryBoard =
                    gather(near, around, Math.max(size, NEIGHBOURS_A_MOVE * best.size()), countsAllMoves);
            List<long[]> path = shortestWithin(near);
            found.accept(path);
            if (!holdsEveryBoard && path.size() < best.size()) {
                path = withoutNeedlessActions(path);
            }
            // The start does not win, or the path would be empty, so one move cannot be beaten.
            hasProof = holdsEveryBoard || path.size() <= 2;
            int gain = best.size() - path.size();
            best = path;
            around = List.of(path);
            // A very long solution would go on losing a move now and then for hours.
            roundsWithoutGain = gain * LEAST_GAIN_ONE_IN <= path.size() && size >= widest ? roundsWithoutGain + 1 : 0;
            size = gain * 50 > path.size() ? size : Math.min(widest, 2 * size);
        }
        return best;
    }

    /** Action elimination is cheap, and removes the long detours that no neighbourhood is wide enough to span. */
    List<long[]> withoutNeedlessActions(List<long[]> solution) {
        List<long[]> shorter = featureSpace.withoutNeedlessActions(solution, effort);
        found.accept(shorter);
        return shorter;
    }

    /** Searches breadth-first from the paths' boards, and says whether it exhausted the state space. */
    private boolean gather(BoardTable near, List<List<long[]>> paths, int size, boolean countsAllMoves) {
        paths.forEach(path -> path.forEach(board -> near.add(board, 0)));
        long enough = (long) near.size() + size;
        IntList frontier = new IntList();
        IntStream.range(0, near.size()).forEach(frontier::add);
        while (frontier.size() > 0) {
            IntList nextFrontier = new IntList();
            for (int i = 0; i < frontier.size(); i++) {
                if (near.size() >= enough) {
                    return false;
                }
                long ownClass = countsAllMoves ? 0 : classOf(near, frontier.get(i));
                expand(near, frontier.get(i));
                while (successors.next()) {
                    if (near.add(successors.words(), successors.offset())) {
                        (!countsAllMoves && classOf(near, near.size() - 1) == ownClass ? frontier : nextFrontier)
                                .add(near.size() - 1);
                    }
                }
            }
            frontier = nextFrontier;
        }
        return true;
    }

    private long classOf(BoardTable table, int board) {
        return featureSpace.coarseClassOf(table.page(board), table.offset(board));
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

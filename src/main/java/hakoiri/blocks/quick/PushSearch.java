package hakoiri.blocks.quick;

import static hakoiri.blocks.quick.GridBoard.DIRECTIONS;
import static hakoiri.blocks.quick.GridBoard.NONE;
import static java.util.Objects.requireNonNull;

import hakoiri.engine.quick.Effort;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes room for one step of one piece, by a best-first search of the other pieces' steps. Boards are told apart by their
 * hashes alone, and a collision is harmless because a failure here proves nothing.
 */
final class PushSearch {
    private static final double COST_OF_DEPTH = 0.2;
    private static final double COST_OF_REPETITION = 0.3;

    /**
     * A board, as the step from its parent. One grid is walked from node to node, so that no board is stored.
     *
     * @param cost the heuristic estimate of the work that is left
     */
    private record PushNode(@Nullable PushNode parent, int step, int depth, double cost) {
        double priority() {
            return cost + COST_OF_DEPTH * depth;
        }
    }

    private final GridBoard board;
    private final int stillPiece;
    private final Effort effort;
    private final SplittableRandom random;
    private final PushHeuristic heuristic;

    /** How often this search has put each kind of piece at each place. Rare placements are tried first. */
    private final int[] repetitions;

    /** The still piece is never moved to make room. */
    PushSearch(GridBoard board, int stillPiece, Effort effort, SplittableRandom random) {
        this.board = board;
        this.stillPiece = stillPiece;
        this.effort = effort;
        this.random = random;
        heuristic = new PushHeuristic(board);
        repetitions = new int[board.placements()];
    }

    /**
     * Takes steps until there is room for a step that the walls allow, and returns them. If the budget of boards runs out,
     * it takes those to the board with the least estimate.
     */
    int[] makeRoom(int wanted, int mostBoards) {
        heuristic.aimAt(wanted);
        Arrays.fill(repetitions, 0);
        PushNode current = new PushNode(null, NONE, 0, Double.POSITIVE_INFINITY);
        PushNode best = current;
        Queue<PushNode> frontier = new PriorityQueue<>(Comparator.comparingDouble(PushNode::priority));
        frontier.add(current);
        Set<Long> seen = new HashSet<>(Set.of(board.hash()));
        for (int boards = 0; boards < mostBoards && !frontier.isEmpty(); boards++) {
            current = walk(current, frontier.remove());
            effort.spend(seen.size());
            if (board.canTake(wanted)) {
                return stepsTo(current);
            }
            best = current.cost() < best.cost() ? current : best;
            expand(current, GridBoard.pieceOf(wanted), seen, frontier);
        }
        return stepsTo(walk(current, best));
    }

    private void expand(PushNode node, int pushed, Set<Long> seen, Queue<PushNode> frontier) {
        int[] gaps = heuristic.gaps();
        for (int gap : gaps) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int step = board.stepInto(gap, direction);
                int piece = GridBoard.pieceOf(step);
                if (step == NONE || piece == pushed || piece == stillPiece || !board.canTake(step)) {
                    continue;
                }
                board.take(step);
                if (seen.add(board.hash())) {
                    int repeated = repetitions[board.placementOf(piece, board.anchorOf(piece))]++;
                    // The random part breaks ties, so that a search which is tried again goes another way.
                    double estimate = heuristic.after(step, gaps)
                            + COST_OF_REPETITION * Math.sqrt(repeated)
                            + random.nextDouble();
                    frontier.add(new PushNode(node, step, node.depth() + 1, estimate));
                }
                board.take(GridBoard.reverse(step));
            }
        }
    }

    /** Takes the board from one node to another, by way of their lowest common ancestor. Returns the other node. */
    @SuppressWarnings("ReferenceEquality")
    private PushNode walk(PushNode from, PushNode to) {
        Deque<PushNode> down = new ArrayDeque<>();
        PushNode up = from;
        for (PushNode above = to; up != above; ) {
            if (up.depth() > above.depth()) {
                board.take(GridBoard.reverse(up.step()));
                up = requireNonNull(up.parent());
            } else {
                down.push(above);
                above = requireNonNull(above.parent());
            }
        }
        for (PushNode node : down) {
            board.take(node.step());
        }
        return to;
    }

    private static int[] stepsTo(PushNode end) {
        int[] steps = new int[end.depth()];
        for (PushNode node = end; node.depth() > 0; node = requireNonNull(node.parent())) {
            steps[node.depth() - 1] = node.step();
        }
        return steps;
    }
}

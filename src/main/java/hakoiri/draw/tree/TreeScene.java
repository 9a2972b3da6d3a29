package hakoiri.draw.tree;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Successor;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import java.util.List;
import java.util.OptionalInt;

/** One moment of a search, laid out: its tree, the board in hand, the solution, and the moves that led nowhere new. */
public final class TreeScene {
    /** Finding a node's forbidden moves needs its position, so a larger tree shows only those of the board in hand. */
    private static final int MOST_NODES_FOR_FORBIDDEN = 20_000;

    /**
     * A move that made no node.
     *
     * @param original the earlier node with the same board, or {@link SearchTree#NONE} if the move is forbidden
     */
    record Leaf(Position position, Move move, int original) {}

    private final BoardTree boards;
    private final SearchTree<PackedBoard> tree;
    private final SearchSnapshot<PackedBoard> snapshot;
    private final Algorithm algorithm;
    private final int expanding;
    private final int inHand;
    private final boolean showsAllRepeats;
    private final int[] solution;
    private final TreeLayout layout;

    /**
     * @param selected the node that the user has chosen, or {@link SearchTree#NONE}
     * @param goal the end of the solution, or {@link SearchTree#NONE}
     */
    public TreeScene(
            BoardTree boards,
            SearchSnapshot<PackedBoard> snapshot,
            Algorithm algorithm,
            int selected,
            int goal,
            boolean showsAllRepeats) {
        this.boards = boards;
        this.snapshot = snapshot;
        this.algorithm = algorithm;
        this.showsAllRepeats = showsAllRepeats;
        tree = boards.nodes();
        expanding = snapshot.expanding();
        inHand = selected == SearchTree.NONE ? expanding : selected;
        solution = goal == SearchTree.NONE ? new int[0] : tree.pathTo(goal);
        layout = new TreeLayout(tree, this::leafCount);
    }

    public BoardTree boards() {
        return boards;
    }

    public SearchTree<PackedBoard> tree() {
        return tree;
    }

    public TreeLayout layout() {
        return layout;
    }

    Algorithm algorithm() {
        return algorithm;
    }

    /** The selected node, or else the one that was expanded last, or else {@link SearchTree#NONE}. */
    public int inHand() {
        return inHand;
    }

    /** The node that was expanded last, or {@link SearchTree#NONE} before the first step and once there is a solution. */
    int expanding() {
        return solution.length > 0 ? SearchTree.NONE : expanding;
    }

    /** The nodes of the solution by depth, or none. */
    int[] solution() {
        return solution;
    }

    boolean isOnSolution(int node) {
        return tree.depth(node) < solution.length && solution[tree.depth(node)] == node;
    }

    /** The greatest depth that this round may reach. A limit on f has no one depth. */
    OptionalInt depthLimit() {
        return algorithm == Algorithm.IDDFS ? snapshot.limit() : OptionalInt.empty();
    }

    public int columns() {
        return layout.width(SearchTree.ROOT);
    }

    public int rows() {
        return Math.max(layout.deepest(SearchTree.ROOT), depthLimit().orElse(0)) + 1;
    }

    NodeLook lookOf(int node) {
        if (isOnSolution(node)) {
            return NodeLook.SOLUTION;
        }
        if (node == expanding()) {
            return NodeLook.EXPANDING;
        }
        return switch (tree.status(node)) {
            case WAITING -> NodeLook.WAITING;
            case EXPANDED -> NodeLook.EXPANDED;
            case CUT_OFF -> algorithm.hasRounds() ? NodeLook.CUT_OFF : NodeLook.EXPANDED;
            case REPLACED -> NodeLook.REPLACED;
            case GOAL -> NodeLook.SOLUTION;
            case KEPT -> NodeLook.KEPT;
        };
    }

    /** How many of a node's extra leaves are repeats. They come before its forbidden moves. */
    public int repeatCount(int node) {
        return showsAllRepeats || node == inHand ? tree.repeatCount(node) : 0;
    }

    int leafCount(int node) {
        return repeatCount(node) + forbidden(node).size();
    }

    Leaf leaf(int node, int index) {
        if (index < repeatCount(node)) {
            BoardTree.Item repeat = boards.repeat(node, index);
            return new Leaf(repeat.position(), requireNonNull(repeat.move()), repeat.number());
        }
        Successor refused = forbidden(node).get(index - repeatCount(node));
        return new Leaf(refused.position(), refused.move(), SearchTree.NONE);
    }

    private List<Successor> forbidden(int node) {
        boolean isShown = node == inHand || tree.size() <= MOST_NODES_FOR_FORBIDDEN;
        return isShown && tree.wasExpanded(node)
                ? boards.problem().puzzle().forbiddenMoves(boards.space().positionOf(tree.state(node)))
                : List.of();
    }
}

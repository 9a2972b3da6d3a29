package hakoiri.play;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.PackedPuzzle;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Successor;
import hakoiri.search.SearchTree;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A search's own tree, seen as positions and named moves. Nodes are worked out when they are asked for. */
public final class BoardTree {
    /**
     * A board, and the move by which its parent leads to it.
     *
     * @param number the board's number in the search's tree
     * @param isRepeat whether the board had been visited already, and so stands elsewhere in the tree
     */
    public record Node(
            int number,
            int depth,
            Position position,
            @Nullable Move move,
            boolean isRepeat) {}

    private final Problem problem;
    private final PackedPuzzle packed;
    private final SearchTree tree;

    /** A tree of the root alone, for a search to grow. Mirror images count apart in it. */
    public BoardTree(Problem problem, int capacity) {
        this(problem, problem.pack(false), capacity);
    }

    private BoardTree(Problem problem, PackedPuzzle packed, int capacity) {
        this.problem = problem;
        this.packed = packed;
        tree = new SearchTree(packed, capacity);
    }

    /** A tree that leaves most of the memory to other work. */
    public static BoardTree ofModestSize(Problem problem) {
        PackedPuzzle packed = problem.pack(false);
        return new BoardTree(problem, packed, SearchTree.modestCapacity(packed));
    }

    public Problem problem() {
        return problem;
    }

    public SearchTree record() {
        return tree;
    }

    public Node root() {
        return new Node(SearchTree.ROOT, 0, problem.from(), null, false);
    }

    /** One node for each legal move; or none, if the search has not tried this board's moves. */
    public List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        if (isExpanded(parent)) {
            for (Successor next : LegalMoves.from(problem.puzzle(), parent.position(), problem.metric())) {
                int number = find(next.position());
                boolean isRepeat = tree.parentOf(number) != parent.number();
                children.add(new Node(number, parent.depth() + 1, next.position(), next.move(), isRepeat));
            }
        }
        return children;
    }

    public boolean isExpanded(Node node) {
        return !node.isRepeat() && tree.isExpanded(node.number());
    }

    /** A board's number, or {@link SearchTree#NONE} if the search has not met it. */
    public int find(Position position) {
        return tree.find(packed.pack(position));
    }

    /** The moves from the root down to a board. */
    public MoveSequence lineTo(int number) {
        return follow(tree.pathTo(number));
    }

    public MoveSequence follow(List<long[]> boards) {
        return problem.follow(packed, boards);
    }

    public String idOf(Node node) {
        return problem.puzzle().idOf(node.position());
    }

    /** The move that leads to a node, in words. */
    public Phrase describe(Node node) {
        return node.move() == null ? Phrase.of("tree.start") : problem.puzzle().describe(node.move());
    }
}

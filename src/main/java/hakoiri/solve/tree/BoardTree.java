package hakoiri.solve.tree;

import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Successor;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.text.Phrase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A search's tree, seen as positions and named moves. They are worked out when they are asked for, so the tree's size does
 * not matter. Only one thread may use it.
 */
public final class BoardTree {
    /**
     * A board, and the move by which its parent leads to it.
     *
     * @param number the node's number in the search's tree; for a repeat, that of the earlier node
     * @param isRepeat whether the search skipped this move, because it had met the board before
     */
    public record Item(
            int number,
            int depth,
            Position position,
            @Nullable Move move,
            boolean isRepeat) {}

    private static final int MOST_CACHED = 200_000;

    private final BoardSpace space;
    private final SearchTree<PackedBoard> nodes;
    private final Map<Integer, Item> cache;
    private final Originals originals;

    public BoardTree(BoardSpace space, SearchTree<PackedBoard> nodes) {
        this(space, nodes, new HashMap<>(), new Originals());
    }

    private BoardTree(BoardSpace space, SearchTree<PackedBoard> nodes, Map<Integer, Item> cache, Originals originals) {
        this.space = space;
        this.nodes = nodes;
        this.cache = cache;
        this.originals = originals;
    }

    /**
     * The tree of all boards down to a depth, past any that win. It may hold a few that are deeper.
     *
     * @param enough it also ends, sooner, once it has this many boards
     */
    public static Outcome<BoardTree> explore(Problem problem, int maxDepth, int enough, SearchControl control) {
        Solver solver = new Solver(Plan.of(problem, Algorithm.BFS, true).in(Plan.Mode.EVERY_BOARD), control);
        solver.monitor().recording(Capacity.unlimited());
        return solver.searchUntil(step -> step.node().depth() >= maxDepth || step.step() + step.waiting() >= enough)
                .map(ending -> new BoardTree(
                        solver.space(),
                        solver.monitor().snapshot().orElseThrow().tree()));
    }

    /** The same search at another moment. */
    public BoardTree at(SearchTree<PackedBoard> later) {
        return later.sharesNumbersWith(nodes)
                ? new BoardTree(space, later, cache, originals)
                : new BoardTree(space, later);
    }

    public BoardSpace space() {
        return space;
    }

    public Problem problem() {
        return space.problem();
    }

    public SearchTree<PackedBoard> nodes() {
        return nodes;
    }

    public Item root() {
        return new Item(SearchTree.ROOT, 0, problem().from(), null, false);
    }

    /** A node and its move. The search does not tell like pieces apart, so their names come from replaying the moves from the root. */
    public Item item(int number) {
        if (cache.size() > MOST_CACHED + nodes.deepest()) {
            cache.clear();
        }
        Deque<Integer> unknown = new ArrayDeque<>();
        int above = number;
        for (; above != SearchTree.ROOT && !cache.containsKey(above); above = nodes.parent(above)) {
            unknown.push(above);
        }
        Item item = cache.getOrDefault(above, root());
        for (int below : unknown) {
            item = childOf(item, below, false);
            cache.put(below, item);
        }
        return item;
    }

    /** One of the moves of a board that the search skipped, because it had met their boards before. */
    public Item repeat(int parent, int index) {
        return childOf(item(parent), nodes.repeat(parent, index), true);
    }

    /** The boards that were first found from this one, in the order of finding. */
    Stream<Item> newChildren(Item parent) {
        return IntStream.range(nodes.firstChild(parent.number()), nodes.endOfChildren(parent.number()))
                .mapToObj(child -> childOf(parent, child, false));
    }

    /** How many of a board's moves the search has tried. Its children and repeats change only when this does. */
    public int movesTried(int number) {
        return nodes.repeatCount(number) + nodes.endOfChildren(number) - nodes.firstChild(number);
    }

    /** A board's number, or {@link SearchTree#NONE} if the search has not met it. */
    public int find(Position position) {
        return nodes.find(space.boardOf(position));
    }

    /** The first node with the same board, if this one is a duplicate that a visited set would have kept out. */
    public OptionalInt originalOf(int number) {
        return nodes.remembersVisited() ? OptionalInt.empty() : originals.of(nodes, number);
    }

    /** The moves from the root down to a board. */
    public MoveSequence movesTo(int number) {
        return space.follow(nodes.statesTo(number));
    }

    public String idOf(Item item) {
        return problem().puzzle().ids().idOf(item.position());
    }

    /** The move that leads to a board, in words. */
    public Phrase describe(Item item) {
        return item.move() == null
                ? Phrase.of("tree.start")
                : problem().puzzle().wording().describe(item.move());
    }

    private Item childOf(Item parent, int number, boolean isRepeat) {
        Successor next = space.moveTo(parent.position(), nodes.state(number));
        return new Item(number, parent.depth() + 1, next.position(), next.move(), isRepeat);
    }
}

package hakoiri.draw.maze;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Maze;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchStep;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.BoardTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Lays a growing search out on a maze. A cell may hold many nodes, above all without a visited set. It shows the one on
 * the way to the board in hand, or else one that waits, or else the expanded one with the least g.
 */
public final class MazeTracker {
    private static final int PLACES = Box.MAX_SIDE * Box.MAX_SIDE;

    private final Maze maze;
    private @Nullable SearchTree<PackedBoard> tracked;

    /** The place of each node that has been looked up, so that a tree of millions is unpacked only once. */
    private short[] places = new short[0];

    private int known;

    public MazeTracker(Maze maze) {
        this.maze = maze;
    }

    /** The goal and the board in hand are nodes of the tree, or {@link SearchTree#NONE}. */
    public MazeScene sceneOf(Plan plan, BoardTree tree, SearchSnapshot<PackedBoard> snapshot, int goal, int inHand) {
        SearchTree<PackedBoard> nodes = tree.nodes();
        lookUpNewNodes(tree);
        int[] copies = new int[PLACES];
        int[] shown = chooseNodes(nodes, copies);
        Map<Integer, CellLook> onPaths = new LinkedHashMap<>();
        for (int node : pathTo(nodes, inHand)) {
            onPaths.put(
                    node, nodes.status(node) == SearchTree.NodeStatus.EXPANDED ? CellLook.PATH : lookOf(nodes, node));
        }
        Arrays.stream(pathTo(nodes, goal)).forEach(node -> onPaths.put(node, CellLook.SOLUTION));
        if (snapshot.expanding() != SearchTree.NONE && snapshot.goal().isEmpty() && goal == SearchTree.NONE) {
            onPaths.put(snapshot.expanding(), CellLook.EXPANDING);
        }
        onPaths.keySet().forEach(node -> shown[places[node]] = node);
        if (inHand != SearchTree.NONE) {
            shown[places[inHand]] = inHand;
        }
        SortedMap<Cell, MazeScene.CellNode> marks = new TreeMap<>();
        for (int node : shown) {
            if (node != SearchTree.NONE) {
                CellLook look = onPaths.getOrDefault(node, lookOf(nodes, node));
                Optional<Cell> parent =
                        node == SearchTree.ROOT ? Optional.empty() : Optional.of(cellOf(nodes.parent(node)));
                marks.put(
                        cellOf(node),
                        new MazeScene.CellNode(
                                node, look, nodes.depth(node), nodes.heuristic(node), parent, copies[places[node]]));
            }
        }
        // A search that holds few nodes goes on when its tree is full.
        snapshot.last()
                .map(SearchStep::node)
                .filter(node -> snapshot.expanding() == SearchTree.NONE)
                .ifPresent(node -> marks.put(
                        maze.cellOf(tree.space().positionOf(node.state())),
                        new MazeScene.CellNode(
                                SearchTree.NONE,
                                CellLook.EXPANDING,
                                node.depth(),
                                node.heuristic(),
                                Optional.empty(),
                                1)));
        return new MazeScene(maze, plan, tree.problem().from(), marks, cellsTo(tree, goal), cellsTo(tree, inHand));
    }

    /** Returns the node for each place, and counts the copies there. */
    private int[] chooseNodes(SearchTree<PackedBoard> nodes, int[] copies) {
        int[] shown = new int[PLACES];
        long[] best = new long[PLACES];
        Arrays.fill(shown, SearchTree.NONE);
        for (int node = 0; node < nodes.size(); node++) {
            int place = places[node];
            int rank = switch (nodes.status(node)) {
                case WAITING, GOAL -> 0;
                case EXPANDED -> 1;
                case CUT_OFF -> 2;
                case KEPT, REPLACED -> 3;
            };
            copies[place] += rank <= 1 ? 1 : 0;
            long order = (long) rank << Integer.SIZE | nodes.depth(node);
            if (shown[place] == SearchTree.NONE || order < best[place]) {
                shown[place] = node;
                best[place] = order;
            }
        }
        return shown;
    }

    private static CellLook lookOf(SearchTree<PackedBoard> nodes, int node) {
        return switch (nodes.status(node)) {
            case WAITING -> CellLook.WAITING;
            case EXPANDED -> CellLook.EXPANDED;
            case CUT_OFF -> CellLook.CUT_OFF;
            case KEPT, REPLACED -> CellLook.KEPT;
            case GOAL -> CellLook.SOLUTION;
        };
    }

    private static int[] pathTo(SearchTree<PackedBoard> nodes, int node) {
        return node == SearchTree.NONE ? new int[0] : nodes.pathTo(node);
    }

    /** Step by step, since one move may cross many cells. */
    private List<Cell> cellsTo(BoardTree tree, int node) {
        List<Cell> cells = new ArrayList<>();
        if (node != SearchTree.NONE) {
            cells.add(cellOf(SearchTree.ROOT));
            tree.movesTo(node)
                    .steps()
                    .forEach(step -> cells.add(cells.get(cells.size() - 1).next(step.direction())));
        }
        return cells;
    }

    private Cell cellOf(int node) {
        return Cell.ofPlace(places[node]);
    }

    private void lookUpNewNodes(BoardTree tree) {
        SearchTree<PackedBoard> nodes = tree.nodes();
        if (tracked == null || !tracked.sharesNumbersWith(nodes)) {
            known = 0;
        }
        tracked = nodes;
        if (places.length < nodes.size()) {
            places = Arrays.copyOf(places, nodes.size() + nodes.size() / 2);
        }
        for (; known < nodes.size(); known++) {
            places[known] = (short)
                    maze.cellOf(tree.space().positionOf(nodes.state(known))).place();
        }
    }
}

package hakoiri.draw.tree;

import hakoiri.draw.Diagram;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.PuzzlePainter;
import hakoiri.puzzle.Position;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.StepText;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;

/**
 * A whole search tree as a line drawing in black, white and grey. Each board has its move above it, and below it its place
 * in the order of finding, its turn in the order of expansion, and its values.
 */
public final class TreeDiagram {
    private static final double BOARD_SCALE = 0.27;
    private static final double MAX_BOARD_SIDE = 420;

    /** The room for the move above a board, for the captions below it, and for the edges between two rows. */
    private static final int ABOVE = 26;

    private static final int BELOW = 72;
    private static final int EDGES = 34;
    private static final int GAP = 18;

    private final TreeScene scene;
    private final SearchTree<PackedBoard> tree;
    private final Diagram diagram;
    private final NodePainter labels;
    private final PaintStyle style;
    private final double scale;
    private final double width;
    private final double height;
    private final double column;

    public TreeDiagram(TreeScene scene, PuzzlePainter painter, PaintStyle style) {
        this.scene = scene;
        this.style = style;
        tree = scene.tree();
        diagram = painter.diagram();
        labels = new NodePainter(scene.boards().problem().puzzle(), painter);
        Dimension natural = diagram.positionSize();
        scale = Math.min(BOARD_SCALE, MAX_BOARD_SIDE / Math.max(natural.width, natural.height));
        width = scale * natural.width;
        height = scale * natural.height;
        column = Math.max(width, scene.algorithm().usesHeuristic() ? 124 : 96) + GAP;
    }

    public double width() {
        return scene.columns() * column;
    }

    public double height() {
        return top(scene.layout().deepest(SearchTree.ROOT) + 1) - EDGES;
    }

    private double top(int depth) {
        return depth * (ABOVE + height + BELOW + EDGES);
    }

    /** Paints from (0, 0) on white paper. */
    public void paint(Graphics2D g) {
        for (int node = 0; node < tree.size(); node++) {
            double x = scene.layout().x(node);
            if (node != SearchTree.ROOT) {
                paintEdge(g, tree.parent(node), x, scene.isOnSolution(node));
            }
            Graphics2D atNode = at(g, x, tree.depth(node));
            paintNode(atNode, node);
            atNode.dispose();
            for (int leaf = 0; leaf < scene.leafCount(node); leaf++) {
                paintEdge(g, node, scene.layout().leafX(node, leaf), false);
                Graphics2D atLeaf = at(g, scene.layout().leafX(node, leaf), tree.depth(node) + 1);
                paintLeaf(atLeaf, scene.leaf(node, leaf));
                atLeaf.dispose();
            }
        }
    }

    /** The origin goes to the middle of a board's top edge. */
    private Graphics2D at(Graphics2D g, double x, int depth) {
        Graphics2D moved = (Graphics2D) g.create();
        moved.translate(x * column, top(depth) + ABOVE);
        moved.setColor(Diagram.INK);
        return moved;
    }

    /** Edges run at right angles, since long slanting ones would lie too close together to follow. */
    private void paintEdge(Graphics2D g, int parent, double childX, boolean isOnSolution) {
        double bottom = top(tree.depth(parent) + 1);
        double x = scene.layout().x(parent) * column;
        Path2D edge = new Path2D.Double();
        edge.moveTo(x, bottom - EDGES - (remarkOn(parent).isEmpty() ? 16 : 0));
        edge.lineTo(x, bottom - EDGES / 2.0);
        edge.lineTo(childX * column, bottom - EDGES / 2.0);
        edge.lineTo(childX * column, bottom);
        g.setColor(Diagram.INK);
        g.setStroke(Painting.pen(isOnSolution ? 4.5 : 1.2));
        g.draw(edge);
    }

    private void paintNode(Graphics2D g, int node) {
        BoardTree.Item item = scene.boards().item(node);
        paintBoard(
                g, item.position(), item.move() == null ? style.text().get("tree.start") : labels.labelOf(item.move()));
        paintCaptions(g, StepText.label(node), StepText.values(scene.algorithm(), item.depth(), tree.heuristic(node)));
        tree.turn(node).ifPresent(turn -> paintTurn(g, Integer.toString(turn)));
        write(g, remarkOn(node), Font.ITALIC, height + 61);
    }

    /** What else a key must say of a node: its state, unless it was simply expanded, and whose duplicate it is. */
    private String remarkOn(int node) {
        List<String> remarks = new ArrayList<>();
        NodeLook look = scene.lookOf(node);
        if (tree.status(node) == SearchTree.NodeStatus.GOAL) {
            remarks.add(style.text().get("sheet.goal"));
        } else if (look != NodeLook.EXPANDED && look != NodeLook.EXPANDING && look != NodeLook.SOLUTION) {
            remarks.add(style.text().get(look.phrase()));
        }
        scene.boards().originalOf(node).ifPresent(original -> remarks.add("= " + StepText.label(original)));
        return String.join(", ", remarks);
    }

    private void paintLeaf(Graphics2D g, TreeScene.Leaf leaf) {
        paintBoard(g, leaf.position(), labels.labelOf(leaf.move()));
        g.setStroke(Painting.pen(1.5));
        g.draw(new Line2D.Double(-width / 2, height, width / 2, 0));
        write(
                g,
                leaf.original() == SearchTree.NONE
                        ? style.text().get(NodeLook.FORBIDDEN.phrase())
                        : style.text().get("tree.seen", StepText.label(leaf.original())),
                Font.ITALIC,
                height + 17);
    }

    private void paintBoard(Graphics2D g, Position position, String move) {
        write(g, move, Font.BOLD, -ABOVE / 2.0);
        Graphics2D board = (Graphics2D) g.create();
        board.translate(-width / 2, 0);
        board.scale(scale, scale);
        diagram.paintPosition(board, position, style);
        board.dispose();
    }

    private void paintCaptions(Graphics2D g, String number, String values) {
        Painting.centre(g, number, style.font(Font.PLAIN, 15), -23, height + 17, 46);
        write(g, values, Font.PLAIN, height + 43);
    }

    private void paintTurn(Graphics2D g, String turn) {
        g.setStroke(Painting.pen(1.4));
        g.draw(new Ellipse2D.Double(10, height + 4, 26, 26));
        Painting.centre(g, turn, style.font(Font.BOLD, 15), 23, height + 17, 21);
    }

    private void write(Graphics2D g, String line, int weight, double y) {
        Painting.centre(g, line, style.font(weight, 15), 0, y, column - 10);
    }
}

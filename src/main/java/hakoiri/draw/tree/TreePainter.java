package hakoiri.draw.tree;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.StepText;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Paints one frame of a search tree. Close in, nodes are boards with their labels; farther out they are dots; and beyond
 * that {@link CrowdPainter} takes over. {@link EdgePainter} paints the lines between the nodes.
 */
public final class TreePainter {
    /** The least zoom at which nodes are boards. */
    public static final double BOARD_ZOOM = 0.3;

    /** The least zoom at which boards have labels above and below them. */
    static final double LABEL_ZOOM = 0.5;

    private static final double LEAST_COLUMN_FOR_DOTS = 4;

    /** How far the star on a solution's board reaches beyond its corner. */
    private static final double STAR_RADIUS = 13;

    private final Graphics2D g;
    private final TreeFrame frame;
    private final TreeScene scene;
    private final SearchTree<PackedBoard> tree;
    private final NodePainter nodes;
    private final TreeColors colors;
    private final PaintStyle style;
    private final double zoom;
    private final boolean showsBoards;
    private final List<Spot> spots = new ArrayList<>();
    private final Set<NodeLook> looks = EnumSet.noneOf(NodeLook.class);

    /** It is good for one frame. */
    public TreePainter(Graphics2D g, TreeFrame frame, NodePainter nodes, TreeColors colors, PaintStyle style) {
        this.g = g;
        this.frame = frame;
        this.nodes = nodes;
        this.colors = colors;
        this.style = style;
        scene = frame.scene();
        tree = scene.tree();
        zoom = frame.camera().zoom(nodes.size());
        showsBoards = zoom >= BOARD_ZOOM;
    }

    /** Paints the tree with its bands and its legend, and returns what can be pointed at. */
    public List<Spot> paint() {
        BandPainter bands = new BandPainter(g, frame, colors, style);
        bands.paintBands();
        paintTree(true);
        if (!showsBoards) {
            paintSolutionBoards();
        }
        bands.paintLabels();
        bands.paintLegend(looks, !showsBoards);
        return spots;
    }

    /** Paints the tree alone, for a small overview. */
    public void paintOutline() {
        paintTree(false);
    }

    private void paintTree(boolean hasCounts) {
        EdgePainter edges = new EdgePainter(g, frame, nodes.size(), colors);
        if (frame.camera().columnWidth() >= LEAST_COLUMN_FOR_DOTS) {
            spots.addAll(edges.paintEdges());
            edges.paintSolutionLine();
            edges.paintRepeatLines(spots);
            spots.forEach(this::paintSpot);
            return;
        }
        CrowdPainter crowd = new CrowdPainter(g, frame, colors);
        crowd.paint().forEach(node -> spots.add(frame.spotOf(node)));
        edges.paintSolutionLine();
        if (hasCounts) {
            crowd.paintCounts(style);
        }
        int[] solution = scene.solution();
        for (int node : new int[] {
            SearchTree.ROOT, scene.expanding(), solution.length == 0 ? SearchTree.NONE : solution[solution.length - 1]
        }) {
            if (node != SearchTree.NONE) {
                spots.add(frame.spotOf(node));
                NodeLook look =
                        node == SearchTree.ROOT && node != scene.expanding() ? NodeLook.EXPANDED : scene.lookOf(node);
                looks.add(look);
                NodePainter.paintDot(g, frame.x(node), frame.y(node), hasCounts ? 5 : 3, look, colors);
            }
        }
        if (scene.layout().hasWaiting(SearchTree.ROOT)) {
            looks.add(NodeLook.WAITING);
        }
    }

    /** Where the nodes are only dots, the solution still shows as many of its boards as have room, the winning one first. */
    private void paintSolutionBoards() {
        int[] solution = scene.solution();
        NodeSize size = nodes.size();
        double scale = Math.max(LABEL_ZOOM, Math.min(1, 0.62 * frame.camera().rowHeight() / size.height()));
        double halfWidth = (size.width() / 2 + STAR_RADIUS) * scale;
        double halfHeight = (size.height() / 2 + STAR_RADIUS) * scale;
        double freeAbove = Double.POSITIVE_INFINITY;
        for (int depth = solution.length - 1; depth >= 0; depth--) {
            Spot spot = frame.spotOf(solution[depth]);
            // A board at the edge of the tree is moved in, so that neither the view nor the legend cuts it off.
            double x = Math.max(halfWidth, Math.min(frame.view().width - halfWidth, spot.x()));
            double y = Math.max(halfHeight, Math.min(frame.view().height - TreeCamera.BOTTOM - halfHeight, spot.y()));
            if (frame.isInView(spot.x(), spot.y()) && y + halfHeight <= freeAbove) {
                freeAbove = y - halfHeight;
                BoardTree.Item item = scene.boards().item(spot.node());
                Graphics2D node = (Graphics2D) g.create();
                node.translate(x, y);
                node.scale(scale, scale);
                nodes.paintBoard(node, item.position(), item.move(), NodeLook.SOLUTION, colors, style);
                node.dispose();
                spots.add(new Spot(spot.node(), spot.leaf(), x, y));
            }
        }
    }

    /** Rings a node or a leaf, to show that it is selected. */
    public void paintSelection(int node, int leaf) {
        Spot spot = leaf < 0 ? frame.spotOf(node) : frame.leafOf(node, leaf);
        Graphics2D ring = (Graphics2D) g.create();
        ring.translate(spot.x(), spot.y());
        RoundRectangle2D outline = showsBoards
                ? NodePainter.around(nodes.size().width() * zoom, nodes.size().height() * zoom, 2 + 3.5 * zoom)
                : NodePainter.around(2 * frame.dotRadius(), 2 * frame.dotRadius(), 4);
        ring.setColor(colors.text());
        ring.setStroke(Painting.pen(2));
        ring.draw(outline);
        ring.dispose();
    }

    private void paintSpot(Spot spot) {
        NodeLook look = spot.leaf() < 0
                ? scene.lookOf(spot.node())
                : spot.leaf() < scene.repeatCount(spot.node()) ? NodeLook.REPEAT : NodeLook.FORBIDDEN;
        looks.add(look);
        if (!showsBoards) {
            NodePainter.paintDot(g, spot.x(), spot.y(), frame.dotRadius(), look, colors);
        } else if (spot.leaf() < 0) {
            BoardTree.Item item = scene.boards().item(spot.node());
            paintBoard(spot, item.position(), item.move(), look, captionOf(item));
        } else {
            TreeScene.Leaf leaf = scene.leaf(spot.node(), spot.leaf());
            String caption = look == NodeLook.REPEAT
                    ? style.text().get("tree.seen", StepText.label(leaf.original()))
                    : style.text().get(look.phrase());
            paintBoard(spot, leaf.position(), leaf.move(), look, caption);
        }
        if (spot.leaf() < 0 && scene.boards().originalOf(spot.node()).isPresent()) {
            markDuplicate(spot);
        }
    }

    private void markDuplicate(Spot spot) {
        looks.add(NodeLook.DUPLICATE);
        Graphics2D node = (Graphics2D) g.create();
        node.translate(spot.x(), spot.y());
        if (showsBoards) {
            node.scale(zoom, zoom);
            NodePainter.paintFrame(node, nodes.size().width(), nodes.size().height(), NodeLook.DUPLICATE, colors);
        } else {
            NodePainter.paintDot(node, 0, 0, frame.dotRadius(), NodeLook.DUPLICATE, colors);
        }
        node.dispose();
    }

    private String captionOf(BoardTree.Item item) {
        OptionalInt original = scene.boards().originalOf(item.number());
        String label = StepText.label(item.number())
                + (original.isPresent() ? " = " + StepText.label(original.getAsInt()) : "");
        int estimate = tree.heuristic(item.number());
        if (!scene.algorithm().usesHeuristic()) {
            return label;
        }
        return label + (scene.algorithm() == Algorithm.GREEDY ? "  h=" + estimate : "  f=" + (item.depth() + estimate));
    }

    private void paintBoard(Spot spot, Position position, @Nullable Move move, NodeLook look, String caption) {
        Graphics2D node = (Graphics2D) g.create();
        node.translate(spot.x(), spot.y());
        node.scale(zoom, zoom);
        NodeSize size = nodes.size();
        if (look.isDimmed()) {
            // Lines end at the middle of a node, and must not show through it.
            node.setColor(colors.background());
            node.fill(NodePainter.around(size.width(), size.height(), 0));
        }
        nodes.paintBoard(node, position, move, look, colors, style);
        if (zoom >= LABEL_ZOOM) {
            // Text shrinks and grows less than the boards do, so that it stays readable.
            double points = Math.min(18, 13 / Math.pow(zoom, 0.8));
            double room = size.column() - 4;
            node.setColor(look.isDimmed() ? colors.quiet() : colors.text());
            Painting.centre(
                    node,
                    move == null ? style.text().get("tree.start") : nodes.labelOf(move),
                    style.font(Font.BOLD, points),
                    0,
                    -size.height() / 2 - 14,
                    room);
            node.setColor(colors.captionOf(look));
            Painting.centre(node, caption, style.font(Font.PLAIN, points * 0.95), 0, size.height() / 2 + 12.5, room);
        }
        node.dispose();
    }
}

package hakoiri.draw.tree;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.play.BoardTree;
import hakoiri.play.StepText;
import hakoiri.puzzle.Board;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.search.SearchTree;
import hakoiri.search.Strategy;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Paints one frame of a search tree. Close in, nodes are boards with their labels; farther out they are dots; and beyond
 * that {@link CrowdPainter} takes over. Only subtrees that reach the view are entered.
 */
public final class TreePainter {
    /** The least zoom at which nodes are boards. */
    public static final double BOARD_ZOOM = 0.3;

    private static final double LABEL_ZOOM = 0.5;
    private static final double ID_ZOOM = 1.25;
    private static final double LEAST_COLUMN_FOR_DOTS = 4;

    /** Lines to repeats of other boards than the one in hand; any more would hide the tree. */
    private static final int MOST_REPEAT_LINES = 400;

    /**
     * Something that was painted, and can be pointed at.
     *
     * @param leaf which of the node's extra leaves it is, or -1 for the node itself
     */
    public record Spot(int node, int leaf, double x, double y) {}

    private final Graphics2D g;
    private final TreeFrame frame;
    private final TreeScene scene;
    private final SearchTree<Board> tree;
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
        bands.paintLabels();
        bands.paintLegend(looks, !showsBoards);
        return spots;
    }

    /** Paints the tree alone, for a small overview. */
    public void paintOutline() {
        paintTree(false);
    }

    private void paintTree(boolean hasCounts) {
        if (frame.camera().columnWidth() >= LEAST_COLUMN_FOR_DOTS) {
            paintEdges();
            paintSolutionLine();
            paintRepeatLines(false);
            paintRepeatLines(true);
            spots.forEach(this::paintSpot);
            return;
        }
        CrowdPainter crowd = new CrowdPainter(g, frame, colors);
        crowd.paint().forEach(node -> spots.add(spotOf(node)));
        paintSolutionLine();
        if (hasCounts) {
            crowd.paintCounts(style);
        }
        int[] solution = scene.solution();
        for (int node : new int[] {
            SearchTree.ROOT, scene.expanding(), solution.length == 0 ? SearchTree.NONE : solution[solution.length - 1]
        }) {
            if (node != SearchTree.NONE) {
                spots.add(spotOf(node));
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

    /** Rings a node or a leaf, to show that it is selected. */
    public void paintSelection(int node, int leaf) {
        Spot spot = leaf < 0 ? spotOf(node) : leafOf(node, leaf);
        Graphics2D ring = (Graphics2D) g.create();
        ring.translate(spot.x(), spot.y());
        RoundRectangle2D outline = showsBoards
                ? NodePainter.around(nodes.size().width() * zoom, nodes.size().height() * zoom, 2 + 3.5 * zoom)
                : NodePainter.around(2 * dotRadius(), 2 * dotRadius(), 4);
        ring.setColor(colors.text());
        ring.setStroke(Painting.pen(2));
        ring.draw(outline);
        ring.dispose();
    }

    /** Goes through the subtrees that reach the view, painting their edges and noting their nodes. */
    private void paintEdges() {
        Path2D plain = new Path2D.Double();
        Path2D current = new Path2D.Double();
        Deque<Integer> stack = new ArrayDeque<>(List.of(SearchTree.ROOT));
        while (!stack.isEmpty()) {
            Spot parent = spotOf(stack.pop());
            int node = parent.node();
            Path2D edges = node == scene.expanding() ? current : plain;
            // Of a node far above the view, only the descendants matter.
            boolean isNear = parent.y() + 2 * frame.camera().rowHeight() > 0;
            addIfInView(parent);
            for (int leaf = isNear ? scene.leafCount(node) - 1 : -1; leaf >= 0; leaf--) {
                addEdge(edges, parent, leafOf(node, leaf));
                addIfInView(leafOf(node, leaf));
            }
            for (int child = tree.firstChild(node), end = tree.endOfChildren(node); child < end; child++) {
                if (isNear) {
                    addEdge(edges, parent, spotOf(child));
                }
                if (frame.reachesView(child)) {
                    stack.push(child);
                }
            }
        }
        g.setColor(colors.edge());
        g.setStroke(new BasicStroke(showsBoards ? 1.3f : 0.9f));
        g.draw(plain);
        g.setColor(colors.expanding());
        g.setStroke(Painting.pen(showsBoards ? 2.4 : 1.8));
        g.draw(current);
    }

    private void addIfInView(Spot spot) {
        if (frame.isInView(spot.x(), spot.y())) {
            spots.add(spot);
        }
    }

    private void addEdge(Path2D edges, Spot from, Spot to) {
        if (Math.max(from.x(), to.x()) < 0 || Math.min(from.x(), to.x()) > frame.view().width) {
            return;
        }
        double half = showsBoards ? zoom * nodes.size().height() / 2 : 0;
        double top = from.y() + half + (zoom < LABEL_ZOOM ? 0 : zoom * (zoom < ID_ZOOM ? 19 : 25));
        double bottom = Math.max(top, to.y() - half - (zoom < LABEL_ZOOM ? 0 : zoom * 21));
        if (!showsBoards || Math.abs(from.x() - to.x()) > 4 * frame.view().width) {
            edges.append(clipped(new Line2D.Double(from.x(), top, to.x(), bottom), frame.view()), false);
        } else {
            edges.moveTo(from.x(), top);
            edges.curveTo(
                    from.x(),
                    TreeCamera.mix(top, bottom, 0.75),
                    to.x(),
                    TreeCamera.mix(top, bottom, 0.1),
                    to.x(),
                    bottom);
        }
    }

    /** The part of a line between the sides of the view. Java2D is slow, and wrong, with ends millions of pixels away. */
    static Line2D clipped(Line2D line, Dimension view) {
        double x1 = Math.max(-50, Math.min(view.width + 50, line.getX1()));
        double x2 = Math.max(-50, Math.min(view.width + 50, line.getX2()));
        if (x1 == line.getX1() && x2 == line.getX2()) {
            return line;
        }
        double slope = x1 == x2 ? 0 : (line.getY2() - line.getY1()) / (line.getX2() - line.getX1());
        return new Line2D.Double(
                x1, line.getY1() + slope * (x1 - line.getX1()), x2, line.getY1() + slope * (x2 - line.getX1()));
    }

    private void paintSolutionLine() {
        Path2D line = new Path2D.Double();
        Spot from = spotOf(SearchTree.ROOT);
        for (int node : scene.solution()) {
            Spot to = spotOf(node);
            if (Math.abs(to.x() - from.x()) + to.y() - from.y() >= 2) {
                if (to.y() > 0 && from.y() < frame.view().height) {
                    addEdge(line, from, to);
                }
                from = to;
            }
        }
        g.setColor(colors.solution());
        g.setStroke(Painting.pen(showsBoards ? 4 : 2.6));
        g.draw(line);
    }

    /** A dashed line from each repeat to the board that it repeats: those of the board in hand, or those of the others. */
    private void paintRepeatLines(boolean ofInHand) {
        g.setColor(Painting.alpha(colors.repeat(), ofInHand ? 1 : 0.45));
        g.setStroke(Painting.dashes(ofInHand && showsBoards ? 1.7f : 1.1f));
        spots.stream()
                .filter(spot -> spot.leaf() >= 0
                        && spot.leaf() < scene.repeatCount(spot.node())
                        && ofInHand == (spot.node() == scene.inHand()))
                .limit(MOST_REPEAT_LINES)
                .forEach(spot -> paintRepeatLine(spot, spotOf(tree.repeat(spot.node(), spot.leaf()))));
    }

    /** It joins the sides that face each other, and ends in a dot at the original. */
    private void paintRepeatLine(Spot repeat, Spot original) {
        double side = original.x() > repeat.x() + 1 ? 1 : -1;
        double half = showsBoards ? zoom * nodes.size().width() / 2 + 3 : dotRadius();
        double rise = showsBoards ? zoom * nodes.size().height() / 2 : 0;
        boolean isLevel = Math.abs(repeat.y() - original.y()) < 1;
        boolean isAbove = Math.abs(repeat.x() - original.x()) < 2 * half;
        double endSide = isAbove ? -1 : -side;
        // Repeats stand left of their parent, so a line that climbs past the parent leaves on the left.
        side = repeat.y() - original.y() > 1.5 * frame.camera().rowHeight() ? -1 : side;
        Line2D line = clipped(
                new Line2D.Double(
                        repeat.x() + side * half,
                        repeat.y() - rise,
                        original.x() + endSide * half,
                        Math.max(-frame.view().height, original.y() - (isLevel ? rise : 0))),
                frame.view());
        double bow = Math.min(0.4 * frame.camera().rowHeight(), 60);
        g.draw(new CubicCurve2D.Double(
                line.getX1(),
                line.getY1(),
                line.getX1() + side * bow / 2,
                line.getY1() - Math.max(bow, 0.6 * (line.getY1() - line.getY2())),
                line.getX2() + endSide * bow,
                line.getY2() - (isLevel ? bow : 0),
                line.getX2(),
                line.getY2()));
        if (showsBoards) {
            g.fill(new Ellipse2D.Double(line.getX2() - 4, line.getY2() - 4, 8, 8));
        }
    }

    private void paintSpot(Spot spot) {
        NodeLook look = spot.leaf() < 0
                ? scene.lookOf(spot.node())
                : spot.leaf() < scene.repeatCount(spot.node()) ? NodeLook.REPEAT : NodeLook.FORBIDDEN;
        looks.add(look);
        if (!showsBoards) {
            NodePainter.paintDot(g, spot.x(), spot.y(), dotRadius(), look, colors);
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
    }

    private String captionOf(BoardTree.Item item) {
        String label = StepText.label(item.number());
        int estimate = tree.heuristic(item.number());
        if (!scene.strategy().usesHeuristic()) {
            return label;
        }
        return label
                + (scene.strategy() == Strategy.GREEDY_BEST_FIRST
                        ? "  h=" + estimate
                        : "  f=" + (item.depth() + estimate));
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
            double points = 12 / Math.pow(zoom, 0.6);
            double room = size.column() - 4;
            node.setColor(look.isDimmed() ? colors.quiet() : colors.text());
            Painting.centre(
                    node,
                    move == null ? style.text().get("tree.start") : nodes.labelOf(move),
                    style.font(Font.BOLD, points),
                    0,
                    -size.height() / 2 - 14,
                    room);
            node.setColor(
                    look == NodeLook.EXPANDED || look == NodeLook.KEPT || look == NodeLook.REPLACED
                            ? colors.quiet()
                            : colors.of(look));
            Painting.centre(node, caption, style.font(Font.PLAIN, points * 0.95), 0, size.height() / 2 + 12.5, room);
            if (zoom >= ID_ZOOM) {
                node.setColor(colors.quiet());
                Painting.centre(
                        node,
                        scene.boards().problem().puzzle().idOf(position),
                        style.font(Font.PLAIN, points * 0.8),
                        0,
                        size.height() / 2 + 21.5,
                        room);
            }
        }
        node.dispose();
    }

    private double dotRadius() {
        return Math.max(
                1.6,
                Math.min(
                        6,
                        0.3
                                * Math.min(
                                        frame.camera().columnWidth(),
                                        frame.camera().rowHeight())));
    }

    private Spot spotOf(int node) {
        return new Spot(node, -1, frame.x(node), frame.y(node));
    }

    private Spot leafOf(int node, int leaf) {
        return new Spot(node, leaf, frame.leafX(node, leaf), frame.leafY(node));
    }
}

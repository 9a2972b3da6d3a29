package hakoiri.draw.tree;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.StepText;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Optional;

/**
 * Paints the graph of a small level with each board as a picture, and a search's tree over it. The boards that the search has
 * found have the frames and the numbers that they have in the tree, and the others are faint. It is good for one frame.
 */
public final class GraphPainter {
    /** The room for a board's number under it, at a zoom of 1. */
    private static final double CAPTION = 26;

    /** How much of the view the boards may cover. The rest is for the edges. */
    private static final double SHARE_OF_BOARDS = 0.3;

    private static final int ROUNDS_OF_SEPARATING = 40;
    private static final double GAP = 10;
    private static final double NUMBER_SIZE = 13;

    private final Graphics2D g;
    private final BoardMap map;
    private final Dimension view;
    private final NodePainter nodes;
    private final TreeColors colors;
    private final PaintStyle style;
    private final Point2D[] points;
    private final double zoom;

    public GraphPainter(
            Graphics2D g, BoardMap map, Dimension view, NodePainter nodes, TreeColors colors, PaintStyle style) {
        this.g = g;
        this.map = map;
        this.view = view;
        this.nodes = nodes;
        this.colors = colors;
        this.style = style;
        points = new Point2D[map.size()];
        double areaEach = (nodes.size().width() + GAP) * (nodes.size().height() + CAPTION);
        zoom = Math.min(1, Math.sqrt(SHARE_OF_BOARDS * view.width * view.height / (map.size() * areaEach)));
        place();
        for (int round = 0; round < ROUNDS_OF_SEPARATING; round++) {
            separate();
        }
    }

    /** The layout is stretched to fill the view, and turned if it is longer the other way than the view. */
    private void place() {
        BoardMap.Bounds bounds = map.bounds();
        double across = Math.max(1e-3, bounds.right() - bounds.left());
        double down = Math.max(1e-3, bounds.bottom() - bounds.top());
        boolean isTurned = across > down != view.width > view.height;
        Rectangle2D room = room();
        for (int board = 0; board < points.length; board++) {
            double x = (map.x(board) - bounds.left()) / across;
            double y = (map.y(board) - bounds.top()) / down;
            points[board] = new Point2D.Double(
                    room.getX() + (isTurned ? y : x) * room.getWidth(),
                    room.getY() + (isTurned ? x : y) * room.getHeight());
        }
    }

    /** Where the middle of a board may lie. */
    private Rectangle2D room() {
        double side = zoom * nodes.size().width() / 2 + GAP;
        double top = zoom * nodes.size().height() / 2 + GAP;
        return new Rectangle2D.Double(side, top, view.width - 2 * side, view.height - 2 * top - NUMBER_SIZE);
    }

    /** Moves apart each two boards that are too close for their pictures and a visible edge between them. */
    private void separate() {
        double least = zoom * Math.hypot(nodes.size().width(), nodes.size().height() + CAPTION) + GAP / 2;
        for (int board = 0; board < points.length; board++) {
            for (int other = 0; other < board; other++) {
                Point2D a = points[board];
                Point2D b = points[other];
                double push = (least - a.distance(b)) / 2;
                if (push > 0) {
                    double angle = Math.atan2(a.getY() - b.getY(), a.getX() - b.getX());
                    shift(a, push * Math.cos(angle), push * Math.sin(angle));
                    shift(b, -push * Math.cos(angle), -push * Math.sin(angle));
                }
            }
        }
    }

    private void shift(Point2D point, double right, double down) {
        Rectangle2D room = room();
        point.setLocation(
                Math.max(room.getMinX(), Math.min(room.getMaxX(), point.getX() + right)),
                Math.max(room.getMinY(), Math.min(room.getMaxY(), point.getY() + down)));
    }

    public void paint(Optional<TreeScene> search) {
        g.setColor(colors.background());
        g.fillRect(0, 0, view.width, view.height);
        g.setColor(colors.edge());
        g.setStroke(search.isPresent() ? Painting.dashes(1.2f) : Painting.pen(1.8));
        BoardGraph graph = map.graph();
        for (int board = 0; board < points.length; board++) {
            for (int link = graph.firstLink(board); link < graph.firstLink(board + 1); link++) {
                if (graph.neighbour(link) > board) {
                    g.draw(new Line2D.Double(points[board], points[graph.neighbour(link)]));
                }
            }
        }
        int[] nodeOf = new int[points.length];
        Arrays.fill(nodeOf, SearchTree.NONE);
        search.ifPresent(scene -> paintTreeEdges(scene, nodeOf));
        for (int board = 0; board < points.length; board++) {
            paintBoard(board, search, nodeOf[board]);
        }
    }

    /** Also finds each board's node. Of several, it takes the one on the solution, or else the first. */
    private void paintTreeEdges(TreeScene scene, int[] nodeOf) {
        SearchTree<PackedBoard> tree = scene.tree();
        for (int node = 0; node < tree.size(); node++) {
            int board = map.find(tree.state(node));
            if (nodeOf[board] == SearchTree.NONE || scene.isOnSolution(node)) {
                nodeOf[board] = node;
            }
        }
        for (int board = 0; board < points.length; board++) {
            if (nodeOf[board] > SearchTree.ROOT) {
                boolean isOnSolution = scene.isOnSolution(nodeOf[board]);
                g.setColor(isOnSolution ? colors.solution() : colors.expanded());
                g.setStroke(Painting.pen(isOnSolution ? 4.5 : 2.8));
                g.draw(new Line2D.Double(points[board], points[map.find(tree.state(tree.parent(nodeOf[board])))]));
            }
        }
    }

    private void paintBoard(int board, Optional<TreeScene> search, int node) {
        MoveSequence way = map.stepsTo(board);
        boolean isWin = map.measuresFromWin() && map.distance(board) == 0;
        NodeLook look = search.map(scene -> node == SearchTree.NONE ? NodeLook.KEPT : scene.lookOf(node))
                .orElse(isWin ? NodeLook.SOLUTION : NodeLook.EXPANDED);
        Graphics2D at = (Graphics2D) g.create();
        at.translate(points[board].getX(), points[board].getY());
        at.scale(zoom, zoom);
        at.setColor(colors.background());
        at.fill(NodePainter.around(nodes.size().width(), nodes.size().height(), 0));
        nodes.paintBoard(at, way.after(way.length()), null, look, colors, style);
        at.dispose();
        if (node != SearchTree.NONE) {
            paintCaption(board, StepText.label(node));
        } else if (search.isEmpty() && (isWin || board == BoardGraph.START)) {
            paintCaption(board, style.text().get(isWin ? "sheet.goal" : "map.start"));
        }
    }

    /** It has a backdrop, since edges pass under it. */
    private void paintCaption(int board, String words) {
        Font font = style.font(Font.BOLD, NUMBER_SIZE);
        double width = font.getStringBounds(words, g.getFontRenderContext()).getWidth() + 4;
        double x = points[board].getX();
        double y = points[board].getY() + zoom * (nodes.size().height() / 2 + 4) + 0.6 * NUMBER_SIZE;
        g.setColor(colors.background());
        g.fill(new Rectangle2D.Double(x - width / 2, y - 0.5 * NUMBER_SIZE, width, NUMBER_SIZE));
        g.setColor(colors.text());
        Painting.centre(g, words, font, x, y, width);
    }
}

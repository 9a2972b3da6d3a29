package hakoiri.draw.tree;

import hakoiri.draw.Painting;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Paints the lines of one frame of a search tree: its edges, the solution's path, and the lines from repeats. */
final class EdgePainter {
    /** Lines to repeats of other boards than the one in hand; any more would hide the tree. */
    private static final int MOST_REPEAT_LINES = 400;

    private final Graphics2D g;
    private final TreeFrame frame;
    private final TreeScene scene;
    private final SearchTree<PackedBoard> tree;
    private final NodeSize size;
    private final TreeColors colors;
    private final double zoom;
    private final boolean showsBoards;

    EdgePainter(Graphics2D g, TreeFrame frame, NodeSize size, TreeColors colors) {
        this.g = g;
        this.frame = frame;
        this.size = size;
        this.colors = colors;
        scene = frame.scene();
        tree = scene.tree();
        zoom = frame.camera().zoom(size);
        showsBoards = zoom >= TreePainter.BOARD_ZOOM;
    }

    /** Goes through the subtrees that reach the view, paints their edges, and returns the nodes and leaves in view. */
    List<Spot> paintEdges() {
        List<Spot> spots = new ArrayList<>();
        Path2D plain = new Path2D.Double();
        Path2D current = new Path2D.Double();
        Deque<Integer> stack = new ArrayDeque<>(List.of(SearchTree.ROOT));
        while (!stack.isEmpty()) {
            Spot parent = frame.spotOf(stack.pop());
            int node = parent.node();
            Path2D edges = node == scene.expanding() ? current : plain;
            // Of a node far above the view, only the descendants matter.
            boolean isNear = parent.y() + 2 * frame.camera().rowHeight() > 0;
            addIfInView(spots, parent);
            for (int leaf = isNear ? scene.leafCount(node) - 1 : -1; leaf >= 0; leaf--) {
                addEdge(edges, parent, frame.leafOf(node, leaf));
                addIfInView(spots, frame.leafOf(node, leaf));
            }
            for (int child = tree.firstChild(node), end = tree.endOfChildren(node); child < end; child++) {
                if (isNear) {
                    addEdge(edges, parent, frame.spotOf(child));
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
        return spots;
    }

    private void addIfInView(List<Spot> spots, Spot spot) {
        if (frame.isInView(spot.x(), spot.y())) {
            spots.add(spot);
        }
    }

    private void addEdge(Path2D edges, Spot from, Spot to) {
        if (Math.max(from.x(), to.x()) < 0 || Math.min(from.x(), to.x()) > frame.view().width) {
            return;
        }
        double half = showsBoards ? zoom * size.height() / 2 : 0;
        double top = from.y() + half + (zoom < TreePainter.LABEL_ZOOM ? 0 : zoom * 25);
        double bottom = Math.max(top, to.y() - half - (zoom < TreePainter.LABEL_ZOOM ? 0 : zoom * 21));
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

    void paintSolutionLine() {
        Path2D line = new Path2D.Double();
        Spot from = frame.spotOf(SearchTree.ROOT);
        for (int node : scene.solution()) {
            Spot to = frame.spotOf(node);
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

    /** A dashed line from each repeat to the board that it repeats. Those of the board in hand are on top. */
    void paintRepeatLines(List<Spot> spots) {
        paintRepeatLines(spots, false);
        paintRepeatLines(spots, true);
    }

    private void paintRepeatLines(List<Spot> spots, boolean ofInHand) {
        g.setColor(ofInHand ? colors.repeat() : colors.earlierRepeat());
        g.setStroke(Painting.dashes(ofInHand && showsBoards ? 1.7f : 1.1f));
        spots.stream()
                .filter(spot -> spot.leaf() >= 0
                        && spot.leaf() < scene.repeatCount(spot.node())
                        && ofInHand == (spot.node() == scene.inHand()))
                .limit(MOST_REPEAT_LINES)
                .forEach(spot -> paintRepeatLine(spot, frame.spotOf(tree.repeat(spot.node(), spot.leaf()))));
    }

    /** It joins the sides that face each other, and ends in a dot at the original. */
    private void paintRepeatLine(Spot repeat, Spot original) {
        double side = original.x() > repeat.x() + 1 ? 1 : -1;
        double half = showsBoards ? zoom * size.width() / 2 + 3 : frame.dotRadius();
        double rise = showsBoards ? zoom * size.height() / 2 : 0;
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
}

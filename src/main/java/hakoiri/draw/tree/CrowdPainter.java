package hakoiri.draw.tree;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.NumberFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Paints a tree whose columns are too narrow for dots. Only the large branches are lines. A narrow subtree is a wedge from
 * its root to its greatest depth, with its count, and is never entered, so the work does not grow with the nodes in it.
 */
final class CrowdPainter {
    private static final double WIDEST_WEDGE = 60;
    private static final double LEAST_WEDGES_ACROSS = 14;
    private static final double NARROWEST_WEDGE = 2;
    private static final double LEAST_WIDTH_FOR_COUNT = 26;

    /** A branch, with the last point above it to which a line has been drawn. */
    private record Branch(int node, double fromX, double fromY) {}

    private final Graphics2D g;
    private final TreeFrame frame;
    private final SearchTree<PackedBoard> tree;
    private final TreeLayout layout;
    private final TreeColors colors;
    private final Path2D lines = new Path2D.Double();
    private final List<Integer> wedges = new ArrayList<>();
    private final List<Integer> painted = new ArrayList<>();

    // Subtrees too thin for a wedge are merged into one upright stroke for each pixel.
    private final double[] tops;
    private final double[] bottoms;
    private final double[] waitingAt;

    CrowdPainter(Graphics2D g, TreeFrame frame, TreeColors colors) {
        this.g = g;
        this.frame = frame;
        this.colors = colors;
        tree = frame.scene().tree();
        layout = frame.scene().layout();
        tops = new double[Math.max(0, frame.view().width)];
        bottoms = new double[tops.length];
        waitingAt = new double[tops.length];
        Arrays.fill(tops, Double.POSITIVE_INFINITY);
        Arrays.fill(bottoms, Double.NEGATIVE_INFINITY);
        Arrays.fill(waitingAt, Double.NaN);
    }

    /** Paints the tree, and returns the nodes in view at which a line ends. */
    List<Integer> paint() {
        Deque<Branch> branches = new ArrayDeque<>();
        branches.push(new Branch(SearchTree.ROOT, frame.x(SearchTree.ROOT), frame.y(SearchTree.ROOT)));
        while (!branches.isEmpty()) {
            follow(branches.pop(), branches);
        }
        paintStrokes();
        wedges.forEach(this::paintWedge);
        g.setColor(colors.expanded());
        g.setStroke(new BasicStroke(1.1f));
        g.draw(lines);
        return painted;
    }

    private void follow(Branch branch, Deque<Branch> branches) {
        for (int child = tree.firstChild(branch.node()), end = tree.endOfChildren(branch.node());
                child < end;
                child++) {
            double width = frame.width(child);
            if (width < NARROWEST_WEDGE) {
                addStroke(child);
                continue;
            }
            double x = frame.x(child);
            double y = frame.y(child);
            boolean isWedge =
                    width <= Math.min(WIDEST_WEDGE, frame.view().width / LEAST_WEDGES_ACROSS) && layout.size(child) > 1;
            boolean isFar = isWedge || Math.abs(x - branch.fromX()) + y - branch.fromY() >= 2;
            if (isFar && y > 0) {
                Line2D line =
                        EdgePainter.clipped(new Line2D.Double(branch.fromX(), branch.fromY(), x, y), frame.view());
                lines.append(line, false);
            }
            if (isFar && frame.isInView(x, y)) {
                painted.add(child);
            }
            if (frame.reachesView(child)) {
                if (isWedge) {
                    wedges.add(child);
                } else {
                    branches.push(isFar ? new Branch(child, x, y) : new Branch(child, branch.fromX(), branch.fromY()));
                }
            }
        }
    }

    private void addStroke(int node) {
        double left = frame.left(node);
        double bottom = bottomOf(node);
        for (int x = (int) Math.max(0, left); x < tops.length && x <= left + frame.width(node); x++) {
            tops[x] = Math.min(tops[x], frame.y(node) - frame.camera().rowHeight() / 2);
            bottoms[x] = Math.max(bottoms[x], bottom);
            waitingAt[x] = layout.hasWaiting(node) ? bottom : waitingAt[x];
        }
    }

    private void paintStrokes() {
        Color stroke = Painting.alpha(colors.expanded(), 0.3);
        int height = frame.view().height;
        for (int x = 0; x < tops.length; x++) {
            if (tops[x] < height && bottoms[x] > 0) {
                int top = (int) Math.max(0, tops[x]);
                g.setColor(stroke);
                g.fillRect(x, top, 1, Math.max(1, (int) Math.min(height, bottoms[x]) - top));
            }
            if (waitingAt[x] > 0 && waitingAt[x] < height) {
                g.setColor(colors.waiting());
                g.fillRect(x, (int) waitingAt[x] - 2, 1, 4);
            }
        }
    }

    private void paintWedge(int node) {
        double left = frame.left(node) + 0.3;
        double right = left + frame.width(node) - 0.6;
        double top = frame.y(node);
        double bottom = Math.max(top + 2, bottomOf(node));
        double shoulder = TreeCamera.mix(top, bottom, 0.35);
        Path2D wedge = new Path2D.Double();
        wedge.moveTo(frame.x(node), top);
        wedge.quadTo(right, shoulder, right, bottom);
        wedge.lineTo(left, bottom);
        wedge.quadTo(left, shoulder, frame.x(node), top);
        g.setColor(Painting.alpha(colors.expanded(), 0.5));
        g.fill(wedge);
        if (layout.hasWaiting(node)) {
            g.setColor(colors.waiting());
            g.fill(new Rectangle2D.Double(left, bottom - 2, right - left, 4));
        }
    }

    /** Writes how many boards each wide wedge holds, near the lowest part of it that is in view. */
    void paintCounts(PaintStyle style) {
        NumberFormat compact =
                NumberFormat.getCompactNumberInstance(style.text().language().locale(), NumberFormat.Style.SHORT);
        compact.setMaximumFractionDigits(1);
        Font font = style.font(Font.BOLD, 11);
        g.setColor(colors.text());
        for (int node : wedges) {
            double y = Math.min(bottomOf(node), frame.view().height - TreeCamera.BOTTOM) - 11;
            if (frame.width(node) >= LEAST_WIDTH_FOR_COUNT && y > frame.y(node) + 8) {
                Painting.centre(
                        g,
                        compact.format(layout.size(node)),
                        font,
                        frame.left(node) + frame.width(node) / 2,
                        y,
                        frame.width(node) - 3);
            }
        }
    }

    private double bottomOf(int node) {
        return frame.camera().y(layout.deepest(node), frame.view());
    }
}

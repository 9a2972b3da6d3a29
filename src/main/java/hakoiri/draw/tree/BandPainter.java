package hakoiri.draw.tree;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Paints what lies behind and beside a tree: a band for each depth, the depth limit, and the legend. */
final class BandPainter {
    /** Thinner rows share a band, so that its label still fits. */
    private static final double LEAST_BAND = 22;

    private final Graphics2D g;
    private final TreeFrame frame;
    private final Dimension view;
    private final TreeColors colors;
    private final PaintStyle style;

    BandPainter(Graphics2D g, TreeFrame frame, TreeColors colors, PaintStyle style) {
        this.g = g;
        this.frame = frame;
        this.colors = colors;
        this.style = style;
        view = frame.view();
    }

    void paintBands() {
        g.setColor(colors.background());
        g.fillRect(0, 0, view.width, view.height);
        g.setColor(colors.band());
        long step = depthsPerBand();
        for (long depth = firstBand(step); top(depth) < view.height; depth += step) {
            if (depth / step % 2 == 1) {
                g.fillRect(0, (int) Math.round(top(depth)), view.width, (int)
                        (Math.round(top(depth + step)) - Math.round(top(depth))));
            }
        }
    }

    /** The depths and the limit. They go over the tree, which may be panned under them. */
    void paintLabels() {
        long step = depthsPerBand();
        Font font = style.font(Font.PLAIN, 11);
        // A word that is too long for the margin would cover the tree, so then only the first label in view has it.
        boolean wordFits = font.getStringBounds(style.text().get("tree.depth", 0), g.getFontRenderContext())
                        .getWidth()
                < TreeCamera.LEFT;
        boolean isFirst = true;
        for (long depth = firstBand(step); top(depth) < view.height - TreeCamera.BOTTOM - 8; depth += step) {
            Color behind = depth / step % 2 == 1 ? colors.band() : colors.background();
            String label = style.text().get(wordFits || isFirst ? "tree.depth" : "literal", depth);
            paintTag(label, 4, top(depth) + 11, font, colors.quiet(), behind);
            isFirst &= top(depth) < -6;
        }
        frame.scene().depthLimit().ifPresent(limit -> {
            double y = top(limit + 1L) - 2;
            g.setColor(colors.limit());
            g.setStroke(Painting.dashes(2.2f));
            g.draw(new Line2D.Double(0, y, view.width, y));
            paintTag(
                    style.text().get("solver.limit", limit),
                    4,
                    y - 1,
                    style.font(Font.BOLD, 12),
                    colors.background(),
                    colors.limit());
        });
    }

    private void paintTag(String text, double x, double y, Font font, Color color, Color behind) {
        double width = font.getStringBounds(text, g.getFontRenderContext()).getWidth();
        g.setColor(Painting.alpha(behind, 0.9));
        g.fill(new RoundRectangle2D.Double(x, y - 9, width + 8, 18, 6, 6));
        g.setColor(color);
        Painting.centre(g, text, font, x + 4 + width / 2, y, width + 1);
    }

    /** Explains the looks that are in view, as frames or as dots. */
    void paintLegend(Set<NodeLook> looks, boolean asDots) {
        Font font = style.font(Font.PLAIN, 11.5);
        List<String> names =
                looks.stream().map(look -> style.text().get(look.phrase())).toList();
        double[] widths = names.stream()
                .mapToDouble(name ->
                        font.getStringBounds(name, g.getFontRenderContext()).getWidth())
                .toArray();
        double total = Arrays.stream(widths).sum() + 40.0 * widths.length;
        Graphics2D legend = (Graphics2D) g.create();
        legend.translate(view.width, view.height);
        legend.scale(Math.min(1, view.width / total), Math.min(1, view.width / total));
        legend.setColor(Painting.alpha(colors.background(), 0.9));
        legend.fill(new RoundRectangle2D.Double(-total, -23, total + 10, 33, 8, 8));
        legend.translate(-total + 18, -11.5);
        int index = 0;
        for (NodeLook look : looks) {
            paintSample(legend, look, asDots);
            legend.setColor(colors.text());
            Painting.centre(legend, names.get(index), font, 15 + widths[index] / 2, 0, widths[index] + 1);
            legend.translate(widths[index++] + 40, 0);
        }
        legend.dispose();
    }

    private void paintSample(Graphics2D legend, NodeLook look, boolean asDot) {
        if (asDot) {
            NodePainter.paintDot(legend, 2, 0, 4.5, look, colors);
            return;
        }
        Graphics2D sample = (Graphics2D) legend.create();
        sample.scale(0.5, 0.5);
        sample.setColor(Painting.alpha(colors.expanded(), look.isDimmed() ? 0.3 : 0.9));
        sample.fill(NodePainter.around(26, 22, 0));
        NodePainter.paintFrame(sample, 26, 22, look, colors);
        sample.dispose();
    }

    private long depthsPerBand() {
        return Painting.roundStep(LEAST_BAND / frame.camera().rowHeight());
    }

    private long firstBand(long step) {
        double depthAtTop =
                frame.camera().row() - view.height / 2.0 / frame.camera().rowHeight();
        return (long) Math.max(0, depthAtTop) / step * step;
    }

    private double top(long depth) {
        return frame.camera().y(depth - 0.5, view);
    }
}

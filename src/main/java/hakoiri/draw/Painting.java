package hakoiri.draw;

import hakoiri.puzzle.Direction;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;

/** Small helpers for Java2D: transforms, strokes, text and arrowheads. */
public final class Painting {
    private Painting() {}

    /** An antialiased copy of the graphics. The caller disposes of it. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    /** An antialiased copy of the graphics that scales and centres a drawing in an area. The caller disposes of it. */
    public static Graphics2D fitted(Graphics graphics, Dimension drawing, Dimension area) {
        Graphics2D g = smooth(graphics);
        g.transform(fit(drawing, area, Double.MAX_VALUE));
        return g;
    }

    /** The transform that scales and centres a drawing in an area. */
    public static AffineTransform fit(Dimension drawing, Dimension area, double maxScale) {
        double width = drawing.width;
        double height = drawing.height;
        double scale = Math.max(1e-3, Math.min(maxScale, Math.min(area.width / width, area.height / height)));
        return new AffineTransform(
                scale, 0, 0, scale, (area.width - width * scale) / 2, (area.height - height * scale) / 2);
    }

    /** Converts a point on the screen to the coordinates of a drawing that was scaled and centred. */
    public static Point2D unfit(AffineTransform fit, Point point) {
        return new Point2D.Double(
                (point.x - fit.getTranslateX()) / fit.getScaleX(), (point.y - fit.getTranslateY()) / fit.getScaleY());
    }

    public static Color alpha(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(255 * opacity));
    }

    public static Stroke pen(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    public static Stroke dashes(float width) {
        return new BasicStroke(
                width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {2 * width, 2.5f * width}, 0);
    }

    public static Font serif(double size) {
        return new Font(Font.SERIF, Font.BOLD, 1).deriveFont((float) size);
    }

    /** Draws text centred on a point, in a smaller font if it would be wider than the maximum. */
    public static void centre(Graphics2D g, String text, Font font, double x, double y, double maxWidth) {
        double width = font.getStringBounds(text, g.getFontRenderContext()).getWidth();
        double shrink = Math.min(1, maxWidth / Math.max(1, width));
        g.setFont(shrink < 1 ? font.deriveFont((float) (font.getSize2D() * shrink)) : font);
        double baseline = y + font.getSize2D() * shrink * 0.36;
        if (g instanceof AnchoredText anchored) {
            anchored.drawCentred(text, x, baseline);
        } else {
            g.drawString(text, (float) (x - width * shrink / 2), (float) baseline);
        }
    }

    /** The text, cut short with an ellipsis if it is wider than the maximum. */
    public static String clip(Graphics2D g, String text, int maxWidth) {
        FontMetrics metrics = g.getFontMetrics();
        int[] letters = text.codePoints().limit(120).toArray();
        String shown = text;
        for (int length = letters.length - 1; length > 0 && metrics.stringWidth(shown) > maxWidth; length--) {
            shown = new String(letters, 0, length).stripTrailing() + "…";
        }
        return shown;
    }

    /** A star with a point at the top. Its inner corners lie at a fraction of the radius. */
    public static Path2D star(double x, double y, double radius, int points, double innerFraction) {
        Path2D star = new Path2D.Double();
        star.moveTo(x, y - radius);
        for (int corner = 1; corner < 2 * points; corner++) {
            double reach = corner % 2 == 0 ? radius : radius * innerFraction;
            star.lineTo(
                    x + reach * Math.sin(Math.PI * corner / points), y - reach * Math.cos(Math.PI * corner / points));
        }
        star.closePath();
        return star;
    }

    /** The first of 1, 2, 5, 10, 20 and so on that is at least this large. */
    public static long roundStep(double least) {
        for (long power = 1; ; power *= 10) {
            for (long step : new long[] {power, 2 * power, 5 * power}) {
                if (step >= least) {
                    return step;
                }
            }
        }
    }

    /** An open arrowhead whose middle is at a point. */
    public static Path2D chevron(double x, double y, Direction direction, double size) {
        double across = direction.columns() * size;
        double down = direction.rows() * size;
        Path2D path = new Path2D.Double();
        path.moveTo(x - across / 2 - down, y - down / 2 - across);
        path.lineTo(x + across / 2, y + down / 2);
        path.lineTo(x - across / 2 + down, y - down / 2 + across);
        return path;
    }
}

package hakoiri.draw.doll;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.RoundRectangle2D;

/** The few strokes from which every doll is made. A curve is a first point, then two control points and an end for each part. */
final class Brush {
    static final Color SKIN = new Color(0xFFF0DE);
    static final Color INK = new Color(0x261B1A);
    static final Color RED = new Color(0xD0392F);
    static final Color GOLD = new Color(0xEDB23F);
    static final Color PINK = new Color(0xFBD0DB);
    static final Color WHITE = new Color(0xFFFAF0);

    private final Graphics2D g;

    Brush(Graphics2D g) {
        this.g = g;
    }

    void oval(Color color, double x, double y, double radiusX, double radiusY) {
        g.setColor(color);
        g.fill(new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY));
    }

    void disc(Color color, double x, double y, double radius) {
        oval(color, x, y, radius, radius);
    }

    void ring(Color color, double width, double x, double y, double radius) {
        stroke(color, width, new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    void line(Color color, double width, double fromX, double fromY, double toX, double toY) {
        stroke(color, width, new Line2D.Double(fromX, fromY, toX, toY));
    }

    /** A level arc, such as a smile. Its middle hangs below its ends by the sag, which may be negative. */
    void arc(Color color, double width, double x, double y, double halfWidth, double sag) {
        stroke(color, width, new QuadCurve2D.Double(x - halfWidth, y, x, y + 2 * sag, x + halfWidth, y));
    }

    void curve(Color color, double width, double... points) {
        stroke(color, width, pathOf(points));
    }

    void fill(Color color, double... points) {
        g.setColor(color);
        g.fill(pathOf(points));
    }

    /** Fills a curve that starts and ends on the doll's middle line, together with its mirror image. */
    void fillBothSides(Color color, double... points) {
        Path2D path = pathOf(points);
        for (int i = points.length - 4; i >= 4; i -= 6) {
            path.curveTo(-points[i], points[i + 1], -points[i - 2], points[i - 1], -points[i - 4], points[i - 3]);
        }
        g.setColor(color);
        g.fill(path);
    }

    void box(Color color, double x, double y, double width, double height, double rounding) {
        g.setColor(color);
        g.fill(new RoundRectangle2D.Double(x, y, width, height, rounding, rounding));
    }

    void blossom(Color petals, Color heart, double x, double y, double radius) {
        Path2D flower = new Path2D.Double();
        double petal = radius * 0.42;
        for (int i = 0; i < 5; i++) {
            double angle = 2 * Math.PI * i / 5 + 0.3;
            double petalX = x + (radius - petal) * Math.sin(angle);
            double petalY = y - (radius - petal) * Math.cos(angle);
            flower.append(new Ellipse2D.Double(petalX - petal, petalY - petal, 2 * petal, 2 * petal), false);
        }
        g.setColor(petals);
        g.fill(flower);
        disc(heart, x, y, radius * 0.26);
    }

    private void stroke(Color color, double width, Shape shape) {
        g.setColor(color);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    private static Path2D pathOf(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 6) {
            path.curveTo(points[i], points[i + 1], points[i + 2], points[i + 3], points[i + 4], points[i + 5]);
        }
        return path;
    }
}

package hakoiri.draw;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;

/** The disc on a piece that shows what the piece adds to a heuristic's estimate. */
public final class CostBadge {
    private static final Color BLUE = new Color(0x1F5FA0);

    private CostBadge() {}

    /** Paints it at the top right of a cell. */
    public static void paint(Graphics2D g, Rectangle2D cell, double radius, int cost, PaintStyle style) {
        Ellipse2D disc =
                new Ellipse2D.Double(cell.getMaxX() - 1.8 * radius, cell.getY() - 0.2 * radius, 2 * radius, 2 * radius);
        g.setColor(BLUE);
        g.fill(disc);
        g.setColor(Color.WHITE);
        g.setStroke(Painting.pen(radius / 7));
        g.draw(disc);
        Painting.centre(
                g,
                Integer.toString(cost),
                style.font(Font.BOLD, 1.3 * radius),
                disc.getCenterX(),
                disc.getCenterY(),
                1.7 * radius);
    }
}

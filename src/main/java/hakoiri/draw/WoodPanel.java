package hakoiri.draw;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Random;

/** Paints a rounded wooden panel with a drop shadow: the frame of a box, or the body of a lock. */
public final class WoodPanel {
    /** How far the shadow extends beyond the panel. */
    public static final int SHADOW = 22;

    private WoodPanel() {}

    public static void paint(Graphics2D g, RoundRectangle2D panel) {
        g.setColor(Painting.alpha(Color.BLACK, 0.028));
        for (int spread = 1; spread <= 13; spread += 2) {
            double corner = panel.getArcWidth() + 2 * spread;
            // Only the rim is filled, since the panel covers the rest and blending it would slow the window's start.
            Path2D rim = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            rim.append(SpriteCache.around(panel.getFrame(), -panel.getArcWidth() / 2), false);
            rim.append(
                    new RoundRectangle2D.Double(
                            panel.getX() - spread,
                            panel.getY() - spread + 7,
                            panel.getWidth() + 2 * spread,
                            panel.getHeight() + 2 * spread,
                            corner,
                            corner),
                    false);
            g.fill(rim);
        }
        g.setPaint(new GradientPaint(
                0,
                (float) panel.getMinY(),
                Palette.lighter(Palette.FRAME, 0.04),
                0,
                (float) panel.getMaxY(),
                Palette.darker(Palette.FRAME, 0.22)));
        g.fill(panel);
        Random grain = new Random(1);
        for (double y = panel.getMinY() + 12; y < panel.getMaxY() - 12; y += 4 + 9 * grain.nextDouble()) {
            g.setColor(Painting.alpha(
                    grain.nextBoolean() ? Color.BLACK : Palette.CREAM, 0.015 + 0.03 * grain.nextDouble()));
            g.fill(new Rectangle2D.Double(panel.getX() + 1, y, panel.getWidth() - 2, 1 + 2 * grain.nextDouble()));
        }
        g.setPaint(new GradientPaint(
                0,
                (float) panel.getMinY(),
                Painting.alpha(Palette.CREAM, 0.3),
                0,
                (float) panel.getMaxY(),
                Painting.alpha(Color.BLACK, 0.35)));
        g.setStroke(Painting.pen(1.5));
        g.draw(panel);
    }
}

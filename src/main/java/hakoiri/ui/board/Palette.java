package hakoiri.ui.board;

import com.formdev.flatlaf.util.ColorFunctions;
import hakoiri.blocks.Piece;
import hakoiri.ui.kit.Painting;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Random;

/** The colours of the puzzles themselves, which are the same on a light desk and on a dark one. */
final class Palette {
    static final Color FRAME = new Color(0x7A5233);
    static final Color FLOOR = new Color(0x2F2219);
    static final Color MAIDEN = new Color(0xC23B2E);
    static final Color INK = new Color(0x3E2914);
    static final Color DOOR = new Color(0xE9A93A);
    static final Color CREAM = new Color(0xFFF4DC);
    static final Color ADVICE = new Color(0x2F7FD6);
    static final Color SMALL = new Color(0xF0DDB4);
    static final Color MEDIUM = new Color(0xDDB77E);
    static final Color LARGE = new Color(0xC4935A);

    /** How far a slab's shadow reaches. */
    static final int SHADOW = 22;

    private static final Color WITH_GOAL = new Color(0x9DBF9A);

    private Palette() {}

    static Color of(Piece piece) {
        if (piece.isSpecial()) {
            return piece.isMaiden() ? MAIDEN : WITH_GOAL;
        }
        return switch (piece.shape().size()) {
            case 1 -> SMALL;
            case 2 -> MEDIUM;
            default -> LARGE;
        };
    }

    static Color lighter(Color color, double amount) {
        return ColorFunctions.tint(color, (float) amount);
    }

    static Color darker(Color color, double amount) {
        return ColorFunctions.shade(color, (float) amount);
    }

    /** Light from above. */
    static Paint lit(Color color, Rectangle2D bounds) {
        return new GradientPaint(
                0, (float) bounds.getMinY(), lighter(color, 0.1), 0, (float) bounds.getMaxY(), darker(color, 0.07));
    }

    /** A slab of grained wood that casts a soft shadow on the desk. */
    static void paintSlab(Graphics2D g, RoundRectangle2D slab) {
        g.setColor(Painting.alpha(Color.BLACK, 0.028));
        for (int spread = 1; spread <= 13; spread += 2) {
            double corner = slab.getArcWidth() + 2 * spread;
            g.fill(new RoundRectangle2D.Double(
                    slab.getX() - spread,
                    slab.getY() - spread + 7,
                    slab.getWidth() + 2 * spread,
                    slab.getHeight() + 2 * spread,
                    corner,
                    corner));
        }
        g.setPaint(new GradientPaint(
                0, (float) slab.getMinY(), lighter(FRAME, 0.04), 0, (float) slab.getMaxY(), darker(FRAME, 0.22)));
        g.fill(slab);
        Random grain = new Random(1);
        for (double y = slab.getMinY() + 12; y < slab.getMaxY() - 12; y += 4 + 9 * grain.nextDouble()) {
            g.setColor(Painting.alpha(grain.nextBoolean() ? Color.BLACK : CREAM, 0.015 + 0.03 * grain.nextDouble()));
            g.fill(new Rectangle2D.Double(slab.getX() + 1, y, slab.getWidth() - 2, 1 + 2 * grain.nextDouble()));
        }
        g.setPaint(new GradientPaint(
                0,
                (float) slab.getMinY(),
                Painting.alpha(CREAM, 0.3),
                0,
                (float) slab.getMaxY(),
                Painting.alpha(Color.BLACK, 0.35)));
        g.setStroke(Painting.pen(1.5));
        g.draw(slab);
    }
}

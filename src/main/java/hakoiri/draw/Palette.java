package hakoiri.draw;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Paint;
import java.awt.geom.Rectangle2D;

/** The colours of the puzzles themselves, which are the same in the light theme and in the dark one. */
public final class Palette {
    public static final Color FRAME = new Color(0x7A5233);
    public static final Color FLOOR = new Color(0x2F2219);
    public static final Color MAIDEN = new Color(0xC23B2E);
    public static final Color TEXT = new Color(0x3E2914);
    public static final Color DOOR = new Color(0xE9A93A);
    public static final Color CREAM = new Color(0xFFF4DC);
    public static final Color HIGHLIGHT = new Color(0x2F7FD6);
    public static final Color SMALL = new Color(0xF0DDB4);
    public static final Color MEDIUM = new Color(0xDDB77E);
    public static final Color LARGE = new Color(0xC4935A);
    public static final Color SELECTION = new Color(0x6CC0FF);
    public static final Color SELECTION_EDGE = new Color(0x0F2238);

    private Palette() {}

    public static Color lighter(Color color, double amount) {
        return mix(color, Color.WHITE, (float) amount);
    }

    public static Color darker(Color color, double amount) {
        return mix(color, Color.BLACK, (float) amount);
    }

    public static Color mix(Color from, Color to, float amount) {
        return new Color(
                Math.round(from.getRed() + (to.getRed() - from.getRed()) * amount),
                Math.round(from.getGreen() + (to.getGreen() - from.getGreen()) * amount),
                Math.round(from.getBlue() + (to.getBlue() - from.getBlue()) * amount));
    }

    /** A gradient that makes a surface look lit from above. */
    public static Paint lit(Color color, Rectangle2D bounds) {
        return new GradientPaint(
                0, (float) bounds.getMinY(), lighter(color, 0.1), 0, (float) bounds.getMaxY(), darker(color, 0.07));
    }
}

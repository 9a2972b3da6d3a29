package hakoiri.draw.blocks;

import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;

/** Paints a numbered tile. At home it turns from cream to deep green, and gains a golden frame and a pale number. */
final class TilePainter {
    private static final Color HOME = new Color(0x2C6E62);
    private static final Color GOLD = new Color(0xF0CB7A);
    private static final RoundRectangle2D FRAME = new RoundRectangle2D.Double(12, 12, 76, 76, 13, 13);
    private static final double MIDDLE = Outline.middle(0);

    private TilePainter() {}

    static Color color(boolean isHome) {
        return isHome ? HOME : Palette.SMALL;
    }

    static Color ink(boolean isHome) {
        return isHome ? Palette.CREAM : Palette.TEXT;
    }

    /** Paints what is on top of the tile's block. */
    static void paintFace(Graphics2D g, String name, boolean isHome) {
        if (isHome) {
            g.setColor(GOLD);
            g.setStroke(Painting.pen(1.8));
            g.draw(FRAME);
        }
        g.setColor(ink(isHome));
        Painting.centre(g, name, Painting.serif(48), MIDDLE, MIDDLE, 66);
    }
}

package hakoiri.ui;

import hakoiri.draw.AppIcon;
import hakoiri.draw.Painting;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Work that the first picture needs and that is not Swing's, done on the main thread while the event thread builds. */
final class WarmUp {
    private WarmUp() {}

    /** Finding the fonts and starting the rasteriser take about a tenth of a second. */
    static void run() {
        Graphics2D g = Painting.smooth(AppIcon.image(32).getGraphics());
        g.setPaint(new GradientPaint(0, 0, Color.BLACK, 0, 9, Color.WHITE));
        g.fill(new RoundRectangle2D.Double(0, 0, 9, 9, 3, 3));
        for (Font font : List.of(
                new Font(Font.SANS_SERIF, Font.PLAIN, 15),
                new Font(Font.SANS_SERIF, Font.BOLD, 15),
                Painting.serif(15))) {
            Painting.centre(g, "S", font, 9, 9, 32);
        }
        g.dispose();
    }
}

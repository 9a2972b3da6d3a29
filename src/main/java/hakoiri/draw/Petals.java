package hakoiri.draw;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;

/** The shower of cherry petals that celebrates par. It is a function of the time alone, so it keeps no state. */
public final class Petals {
    private static final int COUNT = 90;
    private static final long SEED = 81;
    private static final List<Color> COLORS = List.of(new Color(0xFBD0DB), new Color(0xF6A9BE), new Color(0xFFE9EE));
    private static final Color EDGE = new Color(0xD9738F);

    private Petals() {}

    /** The progress goes from 0 to 1. At either end no petal is in the area. */
    public static void paint(Graphics2D graphics, Dimension area, double progress) {
        Random random = new Random(SEED);
        Path2D petal = petal();
        double unit = Math.max(6, Math.min(area.width, area.height) / 55.0);
        Graphics2D g = Painting.smooth(graphics);
        g.setStroke(Painting.pen(0.7));
        for (int i = 0; i < COUNT; i++) {
            double duration = 0.45 + 0.25 * random.nextDouble();
            double fallen = (progress - (1 - duration) * random.nextDouble()) / duration;
            double start = 1.15 * random.nextDouble() - 0.15;
            double phase = 2 * Math.PI * random.nextDouble();
            double size = unit * (0.65 + 0.6 * random.nextDouble());
            if (fallen > 0 && fallen < 1) {
                double swing = phase + 8 * fallen;
                AffineTransform place = AffineTransform.getTranslateInstance(
                        area.width * (start + 0.15 * fallen) + 2.5 * unit * Math.sin(swing),
                        fallen * (area.height + 4 * size) - 2 * size);
                place.rotate(phase + 4 * fallen);
                // A petal that narrows and widens seems to tumble.
                place.scale(size * (0.7 + 0.3 * Math.cos(1.7 * swing)), size);
                // The top of the area may be an edge that cannot be seen, so a petal fades in under it.
                g.setComposite(AlphaComposite.SrcOver.derive((float)
                        Math.max(0, Math.min(1, (place.getTranslateY() - size) / (4 * unit)))));
                Path2D placed = new Path2D.Double(petal, place);
                g.setColor(COLORS.get(i % COLORS.size()));
                g.fill(placed);
                g.setColor(EDGE);
                g.draw(placed);
            }
        }
        g.dispose();
    }

    /** Two units long, with the notch at the tip that marks a cherry's petal. */
    private static Path2D petal() {
        Path2D petal = new Path2D.Double();
        petal.moveTo(0, 1);
        petal.curveTo(-0.9, 0.3, -0.8, -0.7, -0.25, -1);
        petal.lineTo(0, -0.7);
        petal.lineTo(0.25, -1);
        petal.curveTo(0.8, -0.7, 0.9, 0.3, 0, 1);
        petal.closePath();
        return petal;
    }
}

package hakoiri.ui.review;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.play.Score;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.Widgets;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;

/** Three stars, of which those that are earned are filled, and the others are outlines. */
public final class StarsView extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final Color GOLD = new Color(0xE9A93A);
    private static final Color EDGE = new Color(0xB57A14);
    private static final int PITCH = 50;
    private static final int RADIUS = 21;

    private final double size;
    private int earned;

    /** At a size of 1, each star is 42 pixels wide. */
    public StarsView(String name, double size) {
        this.size = size;
        setName(name);
    }

    public void show(int stars, String inWords) {
        earned = stars;
        Widgets.named(getName(), inWords, this);
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(
                new Dimension((int) (size * PITCH * Score.MOST_STARS), (int) Math.ceil(size * (2 * RADIUS + 2))));
    }

    @Override
    protected void draw(Graphics2D g) {
        g.translate(getWidth() / 2.0, 0);
        g.scale(size * UIScale.getUserScaleFactor(), size * UIScale.getUserScaleFactor());
        g.setStroke(Painting.pen(Math.max(1.5, 1 / size)));
        for (int i = 0; i < Score.MOST_STARS; i++) {
            Path2D star = Painting.star((i - 1.0) * PITCH, RADIUS + 2, RADIUS, 5, 0.46);
            if (i < earned) {
                g.setColor(GOLD);
                g.fill(star);
            }
            g.setColor(EDGE);
            g.draw(star);
        }
    }
}

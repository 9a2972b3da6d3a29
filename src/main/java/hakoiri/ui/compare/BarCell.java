package hakoiri.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.ui.kit.ThemeColor;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import javax.swing.BorderFactory;
import javax.swing.JLabel;

/** A figure in a table, with a bar under it. */
final class BarCell extends JLabel {
    private static final long serialVersionUID = 1;
    private static final int BAR_HEIGHT = 5;

    private double share;
    private boolean isComplete;

    BarCell(String name) {
        setName(name);
        setBorder(BorderFactory.createEmptyBorder(0, 0, UIScale.scale(BAR_HEIGHT), 0));
    }

    /** The share of the full width goes from 0 to 1. The bar of a search that has no answer is hollow. */
    void show(String figure, double shareOfWidth, boolean complete, boolean isBest) {
        share = shareOfWidth;
        isComplete = complete;
        setText(figure);
        putClientProperty(FlatClientProperties.STYLE, isBest ? "font: bold; foreground: $Hakoiri.good" : null);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Painting.smooth(graphics);
        float height = UIScale.scale((float) BAR_HEIGHT);
        float top = getHeight() - height;
        g.setColor(Painting.alpha(ThemeColor.QUIET.color(), 0.12));
        g.fill(new Rectangle2D.Float(0, top, getWidth(), height));
        if (share > 0) {
            float line = UIScale.scale(1f);
            Rectangle2D bar = new Rectangle2D.Double(
                    line / 2, top + line / 2, Math.max(line, share * getWidth() - line), height - line);
            g.setColor(isComplete ? ThemeColor.BAR.color() : ThemeColor.QUIET.color());
            g.setStroke(new BasicStroke(line));
            g.draw(bar);
            if (isComplete) {
                g.fill(bar);
            }
        }
        g.dispose();
    }
}

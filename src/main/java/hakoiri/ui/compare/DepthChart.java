package hakoiri.ui.compare;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** A bar chart of counts by depth, or by the limit of a round. It is never laid out too small to read. */
final class DepthChart extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final Dimension SMALLEST = new Dimension(240, 150);
    private static final int LEFT = 66;
    private static final int TOP = 36;
    private static final int BOTTOM = 24;
    private static final int RIGHT = 16;

    private final transient Text text;
    private final String id;
    private final ThemeColor color;
    private int first;
    private long[] counts = {};
    private long most;

    /** Its words are the phrases {@code ID.chart}, {@code ID.bar} and {@code ID.widest}. */
    DepthChart(Text text, String id, ThemeColor color) {
        this.text = text;
        this.id = id;
        this.color = color;
        Widgets.named(id + "Chart", text.get(id + ".chart"), this);
        setMinimumSize(UIScale.scale(SMALLEST));
        setPreferredSize(UIScale.scale(SMALLEST));
        setToolTipText("");
    }

    /** The first count belongs to this depth, and each further one to the next. */
    void show(int firstDepth, long[] countsByDepth) {
        first = firstDepth;
        counts = countsByDepth;
        int widest = 0;
        for (int i = 1; i < counts.length; i++) {
            widest = counts[i] > counts[widest] ? i : widest;
        }
        most = counts.length == 0 ? 0 : counts[widest];
        getAccessibleContext()
                .setAccessibleDescription(counts.length == 0 ? "" : text.get(id + ".widest", first + widest, most));
        repaint();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int index = (int) Math.floor((UIScale.unscale(event.getX()) - LEFT) / plotWidth() * counts.length);
        return index < 0 || index >= counts.length ? null : text.get(id + ".bar", first + index, counts[index]);
    }

    private double plotWidth() {
        return Math.max(1, UIScale.unscale(getWidth()) - LEFT - RIGHT);
    }

    @Override
    protected void draw(Graphics2D g) {
        g.setColor(UIManager.getColor("List.background"));
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(UIManager.getColor("Component.borderColor"));
        g.draw(new Rectangle2D.Double(0.5, 0.5, getWidth() - 1, getHeight() - 1));
        UIScale.scaleGraphics(g);
        int width = UIScale.unscale(getWidth());
        int floor = UIScale.unscale(getHeight()) - BOTTOM;
        g.setFont(Fonts.sans(Font.BOLD, 12.5));
        g.setColor(UIManager.getColor("List.foreground"));
        g.drawString(Painting.clip(g, text.get(id + ".chart"), width - 20), 10, 20);
        if (counts.length == 0) {
            g.setColor(ThemeColor.QUIET.color());
            Painting.centre(
                    g,
                    text.get("compare.noChart"),
                    Fonts.sans(Font.PLAIN, 13),
                    width / 2.0,
                    (TOP + floor) / 2.0,
                    width - 20);
            return;
        }
        long tick = roundStep(most, Math.max(2, Math.min(6, (floor - TOP) / 22)));
        long ticks = Math.max(1, (most + tick - 1) / tick);
        double unit = (double) (floor - TOP) / (ticks * tick);
        for (long line = 0; line <= ticks; line++) {
            double y = floor - line * tick * unit;
            g.setColor(Painting.alpha(ThemeColor.QUIET.color(), 0.25));
            g.fill(new Rectangle2D.Double(LEFT, y, plotWidth(), 1));
            drawLabel(g, line * tick, LEFT / 2.0, y);
        }
        drawBars(g, floor, unit);
        long every = roundStep(counts.length, Math.max(2, (int) plotWidth() / (counts.length < 1000 ? 36 : 70)));
        for (long depth = (first + every - 1) / every * every; depth < first + counts.length; depth += every) {
            drawLabel(g, depth, LEFT + (depth - first + 0.5) * plotWidth() / counts.length, floor + 12);
        }
    }

    private void drawLabel(Graphics2D g, long number, double x, double y) {
        g.setColor(ThemeColor.QUIET.color());
        Painting.centre(g, text.get("literal", number), Fonts.sans(Font.PLAIN, 11), x, y, LEFT - 8);
    }

    /** A depth-first search has more depths than there are pixels. A bar then shows the greatest of several. */
    private void drawBars(Graphics2D g, int floor, double unit) {
        int depthsPerBar = (int) Math.ceil(counts.length / plotWidth());
        double pitch = plotWidth() / counts.length;
        double gap = pitch > 5 ? Math.min(8, pitch / 6) : 0;
        Path2D bars = new Path2D.Double();
        for (int from = 0; from < counts.length; from += depthsPerBar) {
            int to = Math.min(counts.length, from + depthsPerBar);
            long count = Arrays.stream(counts, from, to).max().orElse(0);
            double tall = count == 0 ? 0 : Math.max(1.5, count * unit);
            bars.append(
                    new Rectangle2D.Double(
                            LEFT + from * pitch + gap / 2, floor - tall, (to - from) * pitch - gap, tall),
                    false);
        }
        g.setColor(color.color());
        g.fill(bars);
    }

    /** The least of 1, 2, 5, 10, 20 and so on that covers a range in so many steps. */
    private static long roundStep(long range, int steps) {
        for (long power = 1; ; power *= 10) {
            for (long step : new long[] {power, 2 * power, 5 * power}) {
                if (step * steps >= range) {
                    return step;
                }
            }
        }
    }
}

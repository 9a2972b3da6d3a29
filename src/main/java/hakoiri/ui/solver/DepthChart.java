package hakoiri.ui.solver;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.search.SearchSnapshot;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Bars of the boards at each depth and, for iterative deepening, of the boards met again in each round. */
final class DepthChart extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final int LEFT = 54;
    private static final int TOP = 26;
    private static final int BOTTOM = 20;
    private static final int RIGHT = 12;

    private final transient Text text;
    private transient List<Long> boards = List.of();
    private transient List<Long> metAgain = List.of();

    DepthChart(Text text) {
        this.text = text;
        setToolTipText("");
    }

    void show(List<Integer> boardsPerDepth, List<SearchSnapshot.Round> rounds) {
        boards = boardsPerDepth.stream().map(Integer::longValue).toList();
        metAgain = rounds.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(0L), rounds.stream().map(SearchSnapshot.Round::expanded))
                        .toList();
        long most = boards.stream().max(Long::compare).orElse(0L);
        getAccessibleContext()
                .setAccessibleDescription(
                        boards.isEmpty() ? "" : text.get("depths.widest", boards.indexOf(most), most));
        repaint();
    }

    private int columns() {
        return Math.max(1, Math.max(boards.size(), metAgain.size()));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int depth = Math.floorDiv(
                (UIScale.unscale(event.getX()) - LEFT) * columns(),
                Math.max(1, UIScale.unscale(getWidth()) - LEFT - RIGHT));
        if (depth < 0 || depth >= boards.size()) {
            return null;
        }
        return depth > 0 && depth < metAgain.size()
                ? text.get("solver.round", depth, metAgain.get(depth), boards.get(depth))
                : text.get("depths.bar", depth, boards.get(depth));
    }

    @Override
    protected void draw(Graphics2D g) {
        g.setColor(UIManager.getColor("List.background"));
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(UIManager.getColor("Component.borderColor"));
        g.draw(new Rectangle2D.Double(0.5, 0.5, getWidth() - 1, getHeight() - 1));
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        int height = UIScale.unscale(getHeight()) / (metAgain.isEmpty() ? 1 : 2);
        drawBars(g, text.get("depths.chart"), boards, ThemeColor.BAR.color(), height);
        if (!metAgain.isEmpty()) {
            g.translate(0, height);
            drawBars(g, text.get("depths.metAgain"), metAgain, ThemeColor.LINK.color(), height);
        }
    }

    private void drawBars(Graphics2D g, String title, List<Long> values, Color color, int height) {
        double width = UIScale.unscale(getWidth()) - LEFT - RIGHT;
        double floor = height - BOTTOM;
        long tick = roundStep(values.stream().max(Long::compare).orElse(0L), Math.max(1, Math.min(5, height / 50)));
        long ticks = Math.max(1, (values.stream().max(Long::compare).orElse(0L) + tick - 1) / tick);
        double unit = Math.max(0, floor - TOP) / (ticks * tick);
        g.setFont(Fonts.sans(Font.BOLD, 11.5));
        g.setColor(UIManager.getColor("List.foreground"));
        g.drawString(title, 8, 16);
        Font small = Fonts.sans(Font.PLAIN, 10);
        for (long line = 0; line <= ticks && !values.isEmpty(); line++) {
            double y = floor - line * tick * unit;
            g.setColor(Painting.alpha(ThemeColor.QUIET.color(), 0.25));
            g.fill(new Rectangle2D.Double(LEFT, y, width, 1));
            g.setColor(ThemeColor.QUIET.color());
            Painting.centre(g, text.get("literal", line * tick), small, LEFT / 2.0, y, LEFT - 8);
        }
        double pitch = width / columns();
        long labelEvery = roundStep(columns(), 7);
        Path2D bars = new Path2D.Double();
        for (int depth = 0; depth < values.size(); depth++) {
            double tall = values.get(depth) == 0 ? 0 : Math.max(1, values.get(depth) * unit);
            bars.append(
                    new Rectangle2D.Double(LEFT + depth * pitch, floor - tall, pitch > 5 ? pitch - 1.5 : pitch, tall),
                    false);
            if (depth % labelEvery == 0) {
                Painting.centre(g, Integer.toString(depth), small, LEFT + (depth + 0.5) * pitch, floor + 10, 40);
            }
        }
        g.setColor(color);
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

package hakoiri.draw.map;

import hakoiri.draw.Painting;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Paints the words round a map: its heading at the top, and its legend at the bottom. */
public final class MapCaption {
    private static final int SWATCHES = 40;

    private final Graphics2D g;
    private final Text text;
    private final int width;
    private final int height;
    private final double scale;

    public MapCaption(Graphics2D g, Text text, Dimension size, double scale) {
        this.g = g;
        this.text = text;
        this.scale = scale;
        width = size.width;
        height = size.height;
    }

    public static Phrase titleOf(BoardMap map) {
        return Phrase.of(map.graph().isWhole() ? "map.all" : "map.part", map.size());
    }

    /** What the picture shows, or what a reader must know so as not to misread it. */
    public static Phrase detailOf(BoardMap map) {
        if (!map.graph().isWhole()) {
            return Phrase.of("map.tooBig");
        }
        return Phrase.of(map.measuresFromWin() ? "map.explained" : "map.unsolvable");
    }

    public void paintHeading(Phrase title, Phrase detail) {
        write(text.get(title), font(Font.BOLD, 16 * scale), MapColors.TEXT, 14 * scale, 24 * scale);
        write(text.get(detail), font(Font.PLAIN, 12 * scale), MapColors.QUIET_TEXT, 14 * scale, 43 * scale);
    }

    /** A line in the middle, for when there is no map yet. */
    public void paintNotice(Phrase notice) {
        g.setColor(MapColors.QUIET_TEXT);
        Painting.centre(g, text.get(notice), font(Font.PLAIN, 15 * scale), width / 2.0, height / 2.0, 0.92 * width);
    }

    /** The scale of colours, and beside or above it the meaning of the lines and of a search's marks. */
    public void paintLegend(BoardMap map, boolean hasTrail, boolean hasSearch) {
        double right = paintScale(map) - 18 * scale;
        Map<String, Color> keys = new LinkedHashMap<>();
        if (map.graph().nearestWin() != BoardGraph.ABSENT) {
            keys.put("map.way", MapColors.TEXT);
        }
        if (hasTrail) {
            keys.put("map.trail", MapColors.PLAYER);
        }
        if (hasSearch) {
            keys.put("map.frontier", MapColors.FRONTIER);
            keys.put("map.expanded", MapColors.EXPANDED);
        }
        double x = 14 * scale;
        double y = height - 12 * scale;
        for (Map.Entry<String, Color> key : keys.entrySet()) {
            String words = text.get(key.getKey());
            double length = 24 * scale + widthOf(words, small());
            if (x > 14 * scale && x + length > right) {
                x = 14 * scale;
                y -= 18 * scale;
            }
            write(words, small(), MapColors.QUIET_TEXT, x + 24 * scale, y);
            // A line of no length is a dot, which is how a search's boards are drawn.
            boolean isDot = List.of(MapColors.FRONTIER, MapColors.EXPANDED).contains(key.getValue());
            double half = isDot ? 0 : 8 * scale;
            g.setColor(key.getValue());
            g.setStroke(Painting.pen((isDot ? 7 : 2.5) * scale));
            g.draw(new Line2D.Double(x + 9 * scale - half, y - 4 * scale, x + 9 * scale + half, y - 4 * scale));
            x += length + 16 * scale;
        }
    }

    /** Returns the scale's left edge. */
    private double paintScale(BoardMap map) {
        if (map.greatestDistance() == 0) {
            return width;
        }
        String near = text.get(map.measuresFromWin() ? "map.won" : "map.start");
        String far = text.get("map.away", map.steps(map.greatestDistance()));
        double length = Math.max(Math.min(190 * scale, 0.4 * width), widthOf(near + far, small()) + 16 * scale);
        double left = width - 14 * scale - length;
        double baseline = height - 12 * scale;
        write(near, small(), MapColors.QUIET_TEXT, left, baseline);
        write(far, small(), MapColors.QUIET_TEXT, left + length - widthOf(far, small()), baseline);
        for (int swatch = 0; swatch < SWATCHES; swatch++) {
            // Each swatch runs to the end and the next covers it, so that no seam shows between them.
            double from = length * swatch / SWATCHES;
            g.setColor(MapColors.of(MapColors.shadeAt(map, map.greatestDistance() * swatch / (SWATCHES - 1.0))));
            g.fill(new Rectangle2D.Double(left + from, baseline - 24 * scale, length - from, 8 * scale));
        }
        return left;
    }

    /** A line that would run off the picture is written smaller. */
    private void write(String words, Font font, Color color, double x, double baseline) {
        double shrink = Math.min(1, Math.max(1, width - x - 6 * scale) / widthOf(words, font));
        Font fitted = font.deriveFont((float) (font.getSize2D() * shrink));
        double size = fitted.getSize2D();
        backdrop(
                g,
                new Rectangle2D.Double(x - 4 * scale, baseline - size, widthOf(words, fitted) + 8 * scale, 1.35 * size),
                scale);
        g.setFont(fitted);
        g.setColor(color);
        g.drawString(words, (float) x, (float) baseline);
    }

    private double widthOf(String words, Font font) {
        return font.getStringBounds(words, g.getFontRenderContext()).getWidth();
    }

    private Font small() {
        return font(Font.PLAIN, 12 * scale);
    }

    static Font font(int style, double size) {
        return new Font(Font.SANS_SERIF, style, 1).deriveFont((float) size);
    }

    /** Darkens the boards behind some words. */
    static void backdrop(Graphics2D g, Rectangle2D area, double scale) {
        g.setColor(Painting.alpha(MapColors.BACKGROUND, 0.75));
        g.fill(new RoundRectangle2D.Double(
                area.getX(), area.getY(), area.getWidth(), area.getHeight(), 8 * scale, 8 * scale));
    }
}

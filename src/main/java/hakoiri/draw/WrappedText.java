package hakoiri.draw;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A paragraph that is broken into lines no wider than a given width. */
public record WrappedText(List<String> lines, Font font) {
    private static final double LINE_SPACING = 1.28;
    private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);

    public static WrappedText of(String words, Font font, double width) {
        List<String> lines = new ArrayList<>();
        if (!words.isEmpty()) {
            AttributedString styled = new AttributedString(words, Map.of(TextAttribute.FONT, font));
            LineBreakMeasurer breaks = new LineBreakMeasurer(styled.getIterator(), METRICS);
            for (int from = 0; from < words.length(); from = breaks.getPosition()) {
                breaks.nextLayout((float) Math.max(1, width));
                lines.add(words.substring(from, breaks.getPosition()).strip());
            }
        }
        return new WrappedText(lines, font);
    }

    /** In this font if it then fits the height, and else in a smaller one. */
    public static WrappedText fitted(String words, Font font, double width, double height) {
        WrappedText text = of(words, font, width);
        while (text.height() > height && text.font.getSize2D() > 1) {
            text = of(words, text.font.deriveFont(0.94f * text.font.getSize2D()), width);
        }
        return text;
    }

    public double height() {
        return lines.size() * LINE_SPACING * font.getSize2D();
    }

    /** Paints it in the current colour from its top left corner, and returns its height. */
    public double paint(Graphics2D g, double x, double top) {
        g.setFont(font);
        for (int i = 0; i < lines.size(); i++) {
            g.drawString(lines.get(i), (float) x, (float) (top + ((i + 0.5) * LINE_SPACING + 0.36) * font.getSize2D()));
        }
        return height();
    }
}

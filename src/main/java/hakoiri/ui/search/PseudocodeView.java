package hakoiri.ui.search;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.solve.tree.Pseudocode;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.UIManager;

/** The chosen algorithm's pseudocode. The current line is bold on a band, and the step's other lines have a mark. */
final class PseudocodeView extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final double LINE_HEIGHT = 20;
    private static final double FONT_SIZE = 13;
    private static final double INDENT = 13;
    private static final double MARGIN = 10;

    private final transient Text text;
    private transient List<Pseudocode.CodeLine> lines = List.of();
    private transient List<Pseudocode.CodeLine> active = List.of();

    PseudocodeView(Text text) {
        this.text = text;
        Widgets.named("pseudocode", text.get("code.name"), this);
    }

    void show(SearchModel search) {
        List<Pseudocode.CodeLine> next = Pseudocode.of(search.strategy().algorithm(), search.remembersVisited());
        if (next.size() != lines.size()) {
            revalidate();
        }
        lines = next;
        active = search.snapshot().map(shown -> Pseudocode.active(next, shown)).orElse(List.of());
        getAccessibleContext()
                .setAccessibleDescription(lines.stream()
                        .filter(this::isCurrent)
                        .map(this::wordsOf)
                        .findFirst()
                        .orElse(""));
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(0, lines.isEmpty() ? 0 : (int) (lines.size() * LINE_HEIGHT + 8)));
    }

    @Override
    protected void draw(Graphics2D g) {
        g.setColor(UIManager.getColor("List.background"));
        g.fillRect(0, 0, getWidth(), getHeight());
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        double width = UIScale.unscale(getWidth());
        double pitch = Math.min(1.2 * LINE_HEIGHT, (UIScale.unscale(getHeight()) - 8.0) / Math.max(1, lines.size()));
        Font bold = Fonts.sans(Font.BOLD, FONT_SIZE);
        double widest = lines.stream()
                .mapToDouble(line -> line.indent() * INDENT
                        + bold.getStringBounds(wordsOf(line), g.getFontRenderContext())
                                .getWidth())
                .max()
                .orElse(1);
        double shrink = Math.min(1, Math.min((width - MARGIN - 4) / widest, pitch / (FONT_SIZE + 2)));
        double top = 4;
        for (Pseudocode.CodeLine line : lines) {
            if (isCurrent(line)) {
                g.setColor(ThemeColor.BANNER.color());
                g.fill(new Rectangle2D.Double(0, top, width, pitch));
            }
            if (active.contains(line)) {
                g.setColor(ThemeColor.PATH.color());
                g.fill(new Rectangle2D.Double(0, top, 4, pitch));
            }
            g.setColor(UIManager.getColor("List.foreground"));
            g.setFont(Fonts.sans(isCurrent(line) ? Font.BOLD : Font.PLAIN, Math.max(1, FONT_SIZE * shrink)));
            g.drawString(wordsOf(line), (float) (MARGIN + line.indent() * INDENT * shrink), (float)
                    (top + pitch / 2 + 0.36 * FONT_SIZE * shrink));
            top += pitch;
        }
    }

    private boolean isCurrent(Pseudocode.CodeLine line) {
        return !active.isEmpty() && active.get(active.size() - 1).equals(line);
    }

    private String wordsOf(Pseudocode.CodeLine line) {
        return text.get(line.statement().phrase());
    }
}

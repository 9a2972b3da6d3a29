package hakoiri.ui.lesson;

import hakoiri.draw.WrappedText;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import java.awt.Graphics2D;
import java.util.function.Supplier;
import javax.swing.UIManager;

/** A few words on a slide. They wrap, and shrink if they must, so they are never cut. */
final class SlideText extends PaintedComponent {
    /** The height of one line at a scale of 1. */
    static final double LINE_HEIGHT = 20;

    private static final long serialVersionUID = 1;
    private static final double FONT_SIZE = 13;

    private final int style;
    private final transient Supplier<String> source;
    private String words = "";

    SlideText(String name, int style, Supplier<String> source) {
        this.style = style;
        this.source = source;
        setName(name);
    }

    void refresh() {
        words = source.get();
        getAccessibleContext().setAccessibleName(words);
        repaint();
    }

    @Override
    protected void draw(Graphics2D g) {
        WrappedText lines = WrappedText.fitted(words, Fonts.sans(style, FONT_SIZE * scale()), getWidth(), getHeight());
        g.setColor(UIManager.getColor("Label.foreground"));
        lines.paint(g, 0, (getHeight() - lines.height()) / 2);
    }
}

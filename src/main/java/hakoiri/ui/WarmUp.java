package hakoiri.ui;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.painters.Painters;
import hakoiri.level.Level;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import net.miginfocom.layout.ConstraintParser;

/** Work that the first picture needs and that is not Swing's, done on the main thread while the event thread builds. */
final class WarmUp {
    private static final int SIDE = 200;

    private WarmUp() {}

    /** Finding the fonts, the formats of numbers and the rasteriser is slow the first time. */
    static void run(Level level) {
        Graphics2D g = Painting.smooth(new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB_PRE).getGraphics());
        for (Font font : List.of(
                new Font(Font.SANS_SERIF, Font.PLAIN, 15),
                new Font(Font.SANS_SERIF, Font.BOLD, 15),
                Painting.serif(15))) {
            Painting.centre(g, "S", font, 9, 9, 32);
        }
        // MigLayout introspects its own classes when they are loaded.
        ConstraintParser.parseLayoutConstraint("insets 0");
        ConstraintParser.parseColumnConstraints("[0:0, grow]");
        ConstraintParser.parseComponentConstraint("wmin 0");
        Text text = new Text(Language.ENGLISH);
        text.get(level.puzzle().wording().amount(1, level.metric()));
        PaintStyle style = new PaintStyle(text, g.getFont(), Color.BLACK, 1, true, false);
        Painters.of(level.puzzle())
                .paintStill(g, new Dimension(SIDE, SIDE), level.puzzle().start(), style);
        g.dispose();
    }
}

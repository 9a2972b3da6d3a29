package hakoiri.ui.tree;

import hakoiri.draw.Painting;
import hakoiri.draw.tree.TreeColors;
import hakoiri.solve.Algorithm;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;

/** The words that stand in the diagram's place while it has no tree to draw. */
final class TreePlaceholder {
    private TreePlaceholder() {}

    /** Before a search: the chosen algorithm, its idea, and how to start it. */
    static void paintInvitation(Graphics2D g, Dimension view, Algorithm algorithm, Text text, TreeColors colors) {
        g.setColor(colors.text());
        line(g, view, text.get(algorithm.phrase()), Fonts.sans(Font.BOLD, 20), -36);
        line(g, view, text.get("about." + algorithm.id()), Fonts.sans(Font.PLAIN, 14), -4);
        g.setColor(colors.quiet());
        boolean canBeWatched = algorithm.isTextbook();
        line(g, view, text.get(canBeWatched ? "tree.invitation" : "frontier.none"), Fonts.sans(Font.PLAIN, 13), 26);
    }

    static void paintNoMemory(Graphics2D g, Dimension view, Text text, TreeColors colors) {
        g.setColor(colors.text());
        line(g, view, text.get("tree.noMemory"), Fonts.sans(Font.PLAIN, 14), 0);
    }

    private static void line(Graphics2D g, Dimension view, String words, Font font, int belowMiddle) {
        Painting.centre(g, words, font, view.width / 2.0, view.height / 2.0 + belowMiddle, view.width - 20);
    }
}

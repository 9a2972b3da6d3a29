package hakoiri.draw.export;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.text.Text;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;

/** The white paper of a picture that is meant for printing, with its title and subtitle. */
final class Page {
    static final int MARGIN = 40;

    /** Where the content may begin, below the headings. */
    static final int TOP = 124;

    /** A printed page in fifths of a millimetre. It fits both A4 and Letter paper, with a margin of a centimetre. */
    static final Dimension PRINTED = new Dimension(950, 1275);

    static final int UNITS_PER_MILLIMETRE = 5;
    static final int PIXELS_PER_UNIT = 2;

    static final Color QUIET = new Color(0x6F6254);
    static final Color RULE = new Color(0xDDD3C2);

    private Page() {}

    static Dimension printedPixels() {
        return new Dimension(PIXELS_PER_UNIT * PRINTED.width, PIXELS_PER_UNIT * PRINTED.height);
    }

    static void paint(Graphics2D g, Dimension size, String title, String subtitle, PaintStyle style) {
        int width = size.width - 2 * MARGIN;
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, size.width, size.height);
        g.setColor(Palette.TEXT);
        g.setFont(Painting.serif(34));
        g.drawString(Painting.clip(g, Text.plain(title), width), MARGIN, 62);
        g.setColor(QUIET);
        g.setFont(style.font(Font.PLAIN, 17));
        g.drawString(Painting.clip(g, Text.plain(subtitle), width), MARGIN, 91);
        g.setColor(Palette.MAIDEN);
        g.fillRect(MARGIN, 106, width, 2);
    }

    /** A drawing's size at a scale, or at a smaller one if either side would be longer than the maximum. */
    static Dimension scaled(Dimension natural, double scale, int maxSide) {
        double used = Math.min(scale, (double) maxSide / Math.max(natural.width, natural.height));
        return new Dimension((int) Math.ceil(natural.width * used), (int) Math.ceil(natural.height * used));
    }
}

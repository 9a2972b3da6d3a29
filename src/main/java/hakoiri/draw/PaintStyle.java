package hakoiri.draw;

import hakoiri.text.Text;
import java.awt.Color;
import java.awt.Font;

/**
 * The settings that differ between the window and an exported file.
 *
 * @param text the language of the captions
 * @param font the typeface of the captions; its size and weight are ignored
 * @param textColor the colour of captions that lie on the background
 * @param uiScale how much the user has enlarged the interface, where 1 is the usual size
 * @param cacheImages whether parts may be drawn from cached images, which is faster but gives a vector file no shapes
 * @param plainLetters whether pieces show only their letters and names, with no dolls or patterns
 */
public record PaintStyle(
        Text text, Font font, Color textColor, double uiScale, boolean cacheImages, boolean plainLetters) {
    /** The style for a file with a light background. It draws only shapes and text. */
    public static PaintStyle forExport(Text text) {
        return new PaintStyle(text, new Font(Font.SANS_SERIF, Font.PLAIN, 12), Palette.TEXT, 1, false, false);
    }

    public PaintStyle withPlainLetters(boolean plain) {
        return new PaintStyle(text, font, textColor, uiScale, cacheImages, plain);
    }

    public PaintStyle uncached() {
        return new PaintStyle(text, font, textColor, uiScale, false, plainLetters);
    }

    public Font font(int weight, double size) {
        return font.deriveFont(weight, (float) size);
    }
}

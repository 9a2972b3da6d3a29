package hakoiri.ui.kit;

import java.awt.Font;
import javax.swing.UIManager;

/** Fonts for components that paint their own text. */
public final class Fonts {
    private Fonts() {}

    /** The typeface of the theme's labels, in another style and size. */
    public static Font sans(int style, double size) {
        return UIManager.getFont("Label.font").deriveFont(style, (float) size);
    }
}

package hakoiri.ui.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.PaintStyle;
import hakoiri.text.Text;
import javax.swing.UIManager;

/** Installs the light or the dark theme. */
public final class Themes {
    private static final String PLAIN_LETTERS = "Board.plainLetters";

    private Themes() {}

    /** This must be called before the first use of Swing. */
    public static void prepare() {
        // Without a desktop environment Java does not antialias text unless it is told to.
        System.getProperties().putIfAbsent("awt.useSystemAAFontSettings", "on");
        System.getProperties().putIfAbsent("flatlaf.useNativeLibrary", "false");
        FlatLaf.registerCustomDefaultsSource("hakoiri.theme");
    }

    /** The style for painting a puzzle on the screen in the current theme. */
    public static PaintStyle paintStyle(Text text) {
        return new PaintStyle(
                text,
                UIManager.getFont("Label.font"),
                ThemeColor.BOARD_TEXT.color(),
                UIScale.getUserScaleFactor(),
                true,
                UIManager.getBoolean(PLAIN_LETTERS));
    }

    /** Like the theme, this holds for every board in every window. */
    public static void setPlainLetters(boolean plain) {
        UIManager.put(PLAIN_LETTERS, plain);
    }

    public static void install(boolean dark) {
        // Swing would otherwise set up its own look first, only to drop it.
        System.setProperty("swing.defaultlaf", (dark ? FlatDarkLaf.class : FlatLightLaf.class).getName());
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf current) || current.isDark() != dark) {
            FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
            FlatLaf.updateUI();
        }
    }
}

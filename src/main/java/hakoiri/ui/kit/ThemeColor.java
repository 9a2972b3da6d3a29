package hakoiri.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** The colours that change with the theme. Their values are in the theme's properties. */
public enum ThemeColor {
    BOARD_BACKGROUND("boardBackground"),
    BOARD_TEXT("boardText"),
    QUIET("quiet"),
    LINK("link"),
    GOOD("good"),
    BAD("bad"),
    BAR("bar"),
    BANNER("banner"),
    PATH("path");

    private final String key;

    ThemeColor(String name) {
        key = "Hakoiri." + name;
    }

    public Color color() {
        return UIManager.getColor(key);
    }

    /** Colours a component's text, in this theme and in any later one. */
    public <T extends JComponent> T foreground(T component) {
        component.putClientProperty(FlatClientProperties.STYLE, "foreground: $" + key);
        return component;
    }

    /** Colours a component's background, in this theme and in any later one. */
    public <T extends JComponent> T background(T component) {
        component.putClientProperty(FlatClientProperties.STYLE, "background: $" + key);
        return component;
    }
}

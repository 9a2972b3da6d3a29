package hakoiri.ui.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.util.Map;
import javax.swing.UIManager;

/** Installs the light or the dark look. */
public final class Themes {
    private Themes() {}

    /** Must come before the first use of Swing. */
    public static void prepare(Map<String, String> environment) {
        // Without a desktop environment nothing else asks for smooth text.
        System.getProperties().putIfAbsent("awt.useSystemAAFontSettings", "on");
        System.getProperties().putIfAbsent("flatlaf.useNativeLibrary", "false");
        String scale = environment.getOrDefault("HAKOIRI_SCALE", "");
        if (scale.matches("[1-4](\\.[0-9]+)?")) {
            System.setProperty("flatlaf.uiScale", scale);
        }
        FlatLaf.registerCustomDefaultsSource("hakoiri.theme");
    }

    public static void install(boolean dark) {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf current) || current.isDark() != dark) {
            FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
            FlatLaf.updateUI();
        }
    }
}

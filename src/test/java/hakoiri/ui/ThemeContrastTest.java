package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLightLaf;
import hakoiri.draw.tree.TreeColors;
import hakoiri.testing.Contrast;
import hakoiri.ui.kit.Themes;
import java.awt.Color;
import java.util.List;
import javax.swing.UIDefaults;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThemeContrastTest {
    private static final List<String> PLAIN = List.of("Panel.background", "List.background", "Table.background");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachColourStandsOutFromWhatItIsDrawnOn(boolean isDark) {
        Themes.prepare();
        UIDefaults theme = (isDark ? new FlatDarkLaf() : new FlatLightLaf()).getDefaults();
        for (String key : List.of("Hakoiri.quiet", "Hakoiri.link", "Hakoiri.good", "Hakoiri.bad")) {
            assertContrast(theme, theme.getColor(key), PLAIN, Contrast.FOR_TEXT);
        }
        for (String key : List.of("Hakoiri.boardText", "Hakoiri.bad", "List.foreground")) {
            assertContrast(
                    theme,
                    theme.getColor(key),
                    List.of("Hakoiri.banner", "Hakoiri.boardBackground"),
                    Contrast.FOR_TEXT);
        }
        assertContrast(theme, theme.getColor("Hakoiri.bar"), PLAIN, Contrast.FOR_GRAPHICS);
        assertContrast(theme, theme.getColor("Hakoiri.path"), PLAIN, Contrast.FOR_GRAPHICS);
        assertContrast(theme, theme.getColor("Hakoiri.path"), List.of("Hakoiri.banner"), Contrast.FOR_GRAPHICS);

        // The strip under the tree counts its cards in the tree's colours.
        TreeColors tree = isDark ? TreeColors.DARK : TreeColors.LIGHT;
        assertContrast(theme, tree.solution(), List.of("Panel.background"), Contrast.FOR_TEXT);
        assertContrast(theme, tree.waiting(), List.of("Panel.background"), Contrast.FOR_TEXT);
    }

    private static void assertContrast(UIDefaults theme, Color color, List<String> backgrounds, double least) {
        for (String key : backgrounds) {
            assertThat(Contrast.between(color, theme.getColor(key)))
                    .as("%s on %s", color, key)
                    .isGreaterThanOrEqualTo(least);
        }
    }
}

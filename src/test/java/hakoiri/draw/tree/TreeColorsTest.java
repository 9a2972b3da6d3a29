package hakoiri.draw.tree;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Contrast;
import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TreeColorsTest {
    static Stream<TreeColors> themes() {
        return Stream.of(TreeColors.LIGHT, TreeColors.DARK);
    }

    @ParameterizedTest
    @MethodSource("themes")
    void textCanBeReadOnBothBands(TreeColors colors) {
        Stream.concat(
                        Stream.of(colors.text(), colors.quiet()),
                        Stream.of(NodeLook.values()).map(colors::captionOf))
                .forEach(color -> assertContrast(color, colors, Contrast.FOR_TEXT));
    }

    @ParameterizedTest
    @MethodSource("themes")
    void linesAndFramesCanBeSeenOnBothBands(TreeColors colors) {
        Stream.concat(
                        Stream.of(colors.edge(), colors.earlierRepeat()),
                        Stream.of(NodeLook.values()).map(colors::of))
                .forEach(color -> assertContrast(color, colors, Contrast.FOR_GRAPHICS));
    }

    private static void assertContrast(Color color, TreeColors colors, double least) {
        for (Color behind : List.of(colors.background(), colors.band())) {
            assertThat(Contrast.between(color, behind))
                    .as("%s on %s", color, behind)
                    .isGreaterThanOrEqualTo(least);
        }
    }
}

package hakoiri.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.RoundRectangle2D;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovesLeftChartTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 30, 150, 295})
    void theBadgesOfNeighbouringDetoursNeitherOverlapNorLeaveTheChart(double x) {
        double edge = 0;
        List<RoundRectangle2D> badges = MovesLeftChart.badgesOver(List.of(x, x + 1, x + 2), 300);
        assertThat(badges).hasSize(3);
        for (RoundRectangle2D badge : badges) {
            assertThat(badge.getX()).isGreaterThan(edge);
            edge = badge.getMaxX();
        }
        assertThat(edge).isLessThan(300);
    }
}

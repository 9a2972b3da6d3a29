package hakoiri.play;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Distances;
import hakoiri.testing.Boards;
import java.util.List;
import org.junit.jupiter.api.Test;

class DetoursTest {
    @Test
    void aDetourLastsUntilGroundIsGainedAndTheThreeCostliestArePicked() {
        Level level = Boards.level("metric: steps/############/#D.........S/############");
        List<Step> steps = "RRRR LLLRRR R LR R LRLRLRLR R LL"
                .replace(" ", "")
                .chars()
                .mapToObj(way -> new Step(0, way == 'R' ? Direction.RIGHT : Direction.LEFT))
                .toList();
        Review review = new Review(
                level.problem(),
                steps,
                Distances.of(level.problem(), Integer.MAX_VALUE, new SearchControl())
                        .result());
        assertThat(review.detours()).extracting(Review.Detour::cost).containsExactly(6, 2, 8, 4);
        assertThat(review.costliest())
                .containsExactly(
                        new Review.Detour(4, 9, 6), new Review.Detour(14, 21, 8), new Review.Detour(23, 24, 4));
        assertThat(review.cost(14)).isEqualTo(8);
        assertThat(review.cost(16)).isEqualTo(2);
    }
}

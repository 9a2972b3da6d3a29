package hakoiri.solve.tree;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.Strategy;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PartialSearchTest {
    private static PartialSearch search(String name, Strategy strategy) {
        Puzzle puzzle = Boards.shipped(name).puzzle();
        return new PartialSearch(
                new Problem(puzzle, puzzle.start(), Metric.STEPS), strategy, true, new SearchControl());
    }

    @ParameterizedTest
    @EnumSource(Strategy.class)
    void itStopsAtTheStepOrTheDepthAskedFor(Strategy strategy) {
        assertThat(search("familia", strategy).afterSteps(5).snapshot().step()).isEqualTo(5);
        assertThat(search("familia", strategy).atDepth(3).tree().nodes().deepest())
                .isEqualTo(3);
        assertThat(search("familia", strategy).whileReadable().tree().nodes().size())
                .isBetween(2, 30);
    }

    @Test
    void breadthFirstFinishesItsLastDepthAndLeavesItWaiting() {
        PartialSearch.Stop stop = search("familia", Strategy.BREADTH_FIRST).atDepth(2);
        assertThat(stop.tree().nodes().nodesPerDepth()).containsExactly(1, 3, 7);
        assertThat(stop.snapshot().waiting()).isEqualTo(7);
    }

    @Test
    void aSearchThatEndsSoonerKeepsItsGoal() {
        assertThat(search("labirinto", Strategy.BREADTH_FIRST)
                        .atDepth(99)
                        .snapshot()
                        .goal())
                .isPresent();
        assertThat(search("labirinto", Strategy.BREADTH_FIRST)
                        .afterSteps(14)
                        .snapshot()
                        .goal())
                .isPresent();
    }
}

package hakoiri.solve.tree;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.testing.Boards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PartialSearchTest {
    private static PartialSearch search(String name, Algorithm algorithm) {
        Puzzle puzzle = Boards.shipped(name).puzzle();
        return new PartialSearch(
                Plan.of(new Problem(puzzle, puzzle.start(), Metric.STEPS), algorithm, true), new SearchControl());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "QUICK")
    void itStopsAtTheStepOrTheDepthAskedFor(Algorithm algorithm) {
        assertThat(search("familia", algorithm)
                        .afterSteps(5)
                        .result()
                        .orElseThrow()
                        .snapshot()
                        .step())
                .isEqualTo(5);
        assertThat(search("familia", algorithm)
                        .atDepth(3)
                        .result()
                        .orElseThrow()
                        .tree()
                        .nodes()
                        .deepest())
                .isEqualTo(3);
        assertThat(search("familia", algorithm)
                        .whileReadable()
                        .result()
                        .orElseThrow()
                        .tree()
                        .nodes()
                        .size())
                .isBetween(2, 30);
    }

    @Test
    void breadthFirstFinishesItsLastDepthAndLeavesItWaiting() {
        PartialSearch.Stop stop =
                search("familia", Algorithm.BFS).atDepth(2).result().orElseThrow();
        assertThat(stop.tree().nodes().nodesPerDepth()).containsExactly(1, 3, 7);
        assertThat(stop.snapshot().waiting()).isEqualTo(7);
    }

    @Test
    void aSearchThatEndsSoonerKeepsItsGoal() {
        assertThat(search("labirinto", Algorithm.BFS)
                        .atDepth(99)
                        .result()
                        .orElseThrow()
                        .snapshot()
                        .goal())
                .isPresent();
        assertThat(search("labirinto", Algorithm.BFS)
                        .afterSteps(14)
                        .result()
                        .orElseThrow()
                        .snapshot()
                        .goal())
                .isPresent();
    }
}

package hakoiri.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Analysis;
import hakoiri.testing.Boards;
import hakoiri.testing.SlowSolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LengthwiseAndShapeGoalsTest {
    private static int optimum(String text) {
        return Boards.solve(Boards.level(text).problem(), Algorithm.BFS)
                .found()
                .map(MoveSequence::length)
                .orElse(-1);
    }

    @Test
    void aLengthwiseMaidenLeavesOnlyAlongHerLength() {
        assertThat(optimum("#SS##/#DD.#/#####")).isZero();
        assertThat(optimum("lengthwise: D/#SS##/#DD.#/#####")).isEqualTo(-1);
        assertThat(optimum("lengthwise: all/#####/#DD.S/#####")).isEqualTo(1);
    }

    @Test
    void aLengthwisePieceIsNotInterchangeableWithAFreeOne() {
        String grid = "/######/#AA.D#/#BB..S/######";
        String swapped = grid.replace("AA", "CC").replace("BB", "AA").replace("CC", "BB");
        assertThat(idOf("title: t" + grid)).isEqualTo(idOf("title: t" + swapped));
        assertThat(Analysis.of(Boards.level("lengthwise: A" + grid).problem(), new SearchControl())
                        .result()
                        .orElseThrow()
                        .reachable())
                .isEqualTo(new SlowSolver(("lengthwise: A" + grid + "/").replace('/', '\n'), Metric.MOVES)
                        .boardsPerDepth().stream().mapToInt(n -> n).sum());
    }

    @Test
    void byShapeAnyLikePieceFillsAGoalButNotTheMaidens() {
        String board = "#####/#AB.#/#####/goal:/#####/#..A#/#####";
        assertThat(optimum(board)).isEqualTo(-1);
        assertThat(optimum("goal-by: shape/" + board)).isEqualTo(1);
        assertThat(optimum("goal-by: shape/" + board.replace('A', 'D'))).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lengthwise: all/####/#D.S/####|test.txt:3:2: D is not a straight bar",
                "lengthwise: Q/#####/#DD.S/#####|test.txt:1:13: no piece is named Q",
                "goal-by: colour/####/#A.#/####/goal:/####/#.A#/####|test.txt:1:10: goals cannot go by “colour”",
                "goal-by: shape/####/#A.#/####/goal:/####/#AA#/####|test.txt:7:2: the board has no piece of this shape"
            })
    void aFaultyRuleIsExplained(String text, String message) {
        assertThatThrownBy(() -> Boards.level(text)).hasMessageStartingWith(message);
    }

    private static String idOf(String text) {
        Puzzle puzzle = Boards.level(text).puzzle();
        return puzzle.ids().idOf(puzzle.start());
    }
}

package hakoiri.solve;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import hakoiri.testing.SlowSolver;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverPropertiesTest {
    @Property(seed = "1", tries = 200)
    void aStepAndItsUndoRestoreTheBoard(@ForAll long seed) {
        Random random = new Random(seed);
        Game game = new Game(Boards.level(RandomBoard.any(seed)));
        for (int i = 0; i < 40; i++) {
            Position before = game.position();
            Counts counts = game.counts();
            Step step = Boards.anyStep(before, random);
            if (game.play(Turn.of(List.of(step)))) {
                assertThat(game.puzzle()
                                .step(
                                        game.position(),
                                        new Step(step.piece(), step.direction().opposite())))
                        .contains(before);
                game.undoTurn();
            }
            assertThat(game.position()).isEqualTo(before);
            assertThat(game.counts()).isEqualTo(counts);
            game.redo();
        }
    }

    @Property(seed = "2", tries = 250)
    @Slow
    void everyAlgorithmAgreesWithTheSlowSolver(@ForAll long seed, @ForAll Metric metric) {
        String text = RandomBoard.any(seed);
        Level level = Boards.level("metric: " + metric.id() + "\n" + text);
        Optional<Integer> optimum = new SlowSolver(text, metric).optimum();
        for (Algorithm algorithm : Algorithm.values()) {
            SearchResult outcome = Boards.solve(level.problem(), algorithm);
            if (optimum.isEmpty()) {
                assertThat(outcome).as(text).isInstanceOf(SearchResult.Unsolvable.class);
                continue;
            }
            SearchResult.Solved solved = (SearchResult.Solved) outcome;
            Game game = new Game(level);
            assertThat(game.play(Turn.of(solved.solution().steps()))).isTrue();
            assertThat(game.isWon()).as(text).isTrue();
            assertThat(game.score().length())
                    .as(text)
                    .isEqualTo(solved.solution().length());
            if (algorithm == Algorithm.DFS || algorithm == Algorithm.GREEDY) {
                assertThat(solved.optimal()).isFalse();
                assertThat(game.score().length()).isGreaterThanOrEqualTo(optimum.get());
            } else {
                assertThat(game.score().length()).as(text).isEqualTo(optimum.get());
                assertThat(solved.optimal() || algorithm == Algorithm.QUICK).isTrue();
            }
        }
    }

    @Property(seed = "3", tries = 200)
    void likePiecesAreInterchangeableAndIdsAreExact(@ForAll long seed) {
        Puzzle puzzle = Boards.level(RandomBoard.any(seed)).puzzle();
        PackedPuzzle packed =
                Domain.of(new Problem(puzzle, puzzle.start(), Metric.MOVES)).pack();
        Position position = Boards.wander(puzzle, new Random(seed));
        long[] board = packed.pack(position);
        assertThat(packed.pack(packed.unpack(board, 0))).isEqualTo(board);
        assertThat(packed.pack(puzzle.ids()
                        .withId(puzzle.ids().idOf(position).toLowerCase(Locale.ROOT))
                        .orElseThrow()))
                .isEqualTo(board);
    }

    @ParameterizedTest
    @ValueSource(strings = {"familia", "hakoiri_musume", "century"})
    void theSolutionIsTheSameForAnyNumberOfThreads(String name) {
        Problem problem = Boards.shipped(name).problem();
        SearchControl alone = new SearchControl();
        SearchResult expected =
                Solver.solve(Plan.of(problem, Algorithm.BFS, true).onThreads(1), alone);
        for (int threads : new int[] {2, 3, 8}) {
            SearchControl shared = new SearchControl();
            assertThat(Solver.solve(Plan.of(problem, Algorithm.BFS, true).onThreads(threads), shared))
                    .isEqualTo(expected);
            assertThat(shared.progress().stored()).isEqualTo(alone.progress().stored());
        }
    }

    @Test
    @Slow
    void aQuickSearchClaimsNoProofThatItLacks() {
        Level level = Boards.level(Boards.ENDLESS.replace("####S#####", "#######SS#"));
        SearchResult.Solved solved = (SearchResult.Solved) Boards.solve(level.problem(), Algorithm.QUICK);
        assertThat(solved.optimal()).isFalse();
        assertThat(level.puzzle()
                        .play(level.puzzle().start(), solved.solution().steps())
                        .filter(level.puzzle()::isWon))
                .isPresent();
    }
}

package hakoiri.blocks.quick;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.packed.KindOnGrid;
import hakoiri.engine.quick.Effort;
import hakoiri.engine.quick.ResumableSearch;
import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.solve.Solver;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import hakoiri.testing.SlowSolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The search by pushes, which the quick search takes up in large boxes. */
class PushTest {
    /** The maiden's five empty cells must go round her again for each step, which random moves do not bring about. */
    private static final String CROWD = "#".repeat(13) + "\n"
            + "#DDDDDIIIIII#\n".repeat(5)
            + "#IIIIIIIIIII#\n".repeat(4)
            + "#IIIIII.....#\n"
            + "#######SSSSS#\n";

    @Property(seed = "1", tries = 300)
    void aGridTakesTheStepsThatTheRuleBookAllows(@ForAll long seed) {
        BlocksPuzzle puzzle = (BlocksPuzzle) Boards.level(RandomBoard.any(seed)).puzzle();
        Random random = new Random(seed);
        Position position = puzzle.start();
        GridBoard grid = new GridBoard(puzzle, position);
        for (int i = 0; i < 100; i++) {
            Step step = Boards.anyStep(position, random);
            int number = GridBoard.stepOf(step.piece(), KindOnGrid.DIRECTIONS.indexOf(step.direction()));
            Optional<Position> next = puzzle.step(position, step);
            assertThat(grid.canTake(number)).isEqualTo(next.isPresent());
            if (next.isPresent()) {
                grid.take(number);
                position = next.get();
            }
        }
        assertThat(grid.position()).isEqualTo(position);
        assertThat(grid.hash()).isEqualTo(new GridBoard(puzzle, position).hash());
    }

    @Property(seed = "2", tries = 150, maxDiscardRatio = 20)
    void pushesWinByLegalStepsExactlyWhereTheSlowSolverDoes(@ForAll long seed) {
        String text = RandomBoard.any(seed);
        Problem problem = Boards.level("metric: steps\n" + text).problem();
        PackedPuzzle packed = Domain.of(problem).pack();
        SearchControl control = new SearchControl();
        Optional<ResumableSearch> pushes = new BlocksFeatures((BlocksPuzzle) problem.puzzle(), packed, Metric.STEPS)
                .pushSearch(new Effort(control), seed);
        Assume.that(pushes.isPresent());
        boolean isSolvable = new SlowSolver(text, Metric.STEPS).optimum().isPresent();
        Optional<MoveSequence> solution = control.run(() -> pushes.get().advance(isSolvable ? 200_000 : 2000))
                .result()
                .orElseThrow()
                .map(boards -> PackedMoves.follow(problem, packed, boards));
        assertThat(solution.isPresent()).as(text).isEqualTo(isSolvable);
        solution.ifPresent(line -> assertThat(IntStream.rangeClosed(0, line.length())
                        .filter(moves -> problem.puzzle().isWon(line.after(moves))))
                .as(text)
                .containsExactly(line.length()));
    }

    @Test
    void aSearchThatFindsNoRoomEndsOnTheBoardThatItsStepsLeadTo() {
        BlocksPuzzle puzzle = (BlocksPuzzle) Boards.level(CROWD).puzzle();
        GridBoard grid = new GridBoard(puzzle, puzzle.start());
        int down = GridBoard.stepOf(puzzle.maiden(), KindOnGrid.DIRECTIONS.indexOf(Direction.DOWN));
        SearchControl control = new SearchControl();
        PushSearch search = new PushSearch(grid, puzzle.maiden(), new Effort(control), new SplittableRandom(0));
        GridBoard replay = new GridBoard(puzzle, puzzle.start());
        for (int boards : new int[] {10, 10_000}) {
            int[] steps =
                    control.run(() -> search.makeRoom(down, boards)).result().orElseThrow();
            Arrays.stream(steps).forEach(replay::take);
            assertThat(steps).isNotEmpty();
            assertThat(grid.position()).isEqualTo(replay.position());
            assertThat(grid.canTake(down)).isEqualTo(boards > 10);
        }
    }

    static Stream<String> crowds() {
        return Stream.of(CROWD, Boards.halfFull(24));
    }

    /** On the second board, judging the successors of one board could take the novelty search's whole turn many times over. */
    @ParameterizedTest
    @MethodSource("crowds")
    @Slow
    void theQuickSearchGetsTheMaidenThroughACrowdAndCountsTheMovesRightly(String text) {
        Level level = Boards.level(text);
        SearchControl control = new SearchControl();
        List<Solver.BestSoFar> found = new ArrayList<>();
        Boards.solveQuickly(level.problem(), control, best -> {
            found.add(best);
            control.cancel();
        });
        Game game = new Game(level);
        MoveSequence first = found.get(0).moves().get();
        assertThat(game.play(Turn.of(first.steps()))).isTrue();
        assertThat(game.isWon()).isTrue();
        assertThat(game.score().length())
                .isEqualTo(first.length())
                .isLessThanOrEqualTo(found.get(0).length());
        assertThat(IntStream.rangeClosed(0, first.length()).mapToObj(first::after))
                .doesNotHaveDuplicates();
    }
}

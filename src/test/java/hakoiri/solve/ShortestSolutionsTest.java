package hakoiri.solve;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.SlowSolver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShortestSolutionsTest {
    private static final int MOST_SOLUTIONS = 2000;

    private static ShortestSolutions of(Level level) {
        return ShortestSolutions.of(level.problem(), new SearchControl())
                .result()
                .orElseThrow()
                .orElseThrow();
    }

    @Property(seed = "15", tries = 400)
    void theyAreWhatTryingEveryPathFinds(@ForAll long seed, @ForAll Metric metric) {
        String text = RandomBoard.any(seed);
        Problem problem = Boards.level("metric: " + metric.id() + "\n" + text).problem();
        Assume.that(Boards.isSmall(problem));
        Optional<List<Set<List<Integer>>>> tried = new SlowSolver(text, metric).shortestSolutions(MOST_SOLUTIONS);
        Optional<ShortestSolutions> found =
                ShortestSolutions.of(problem, new SearchControl()).result().orElseThrow();
        assertThat(Analysis.of(problem, new SearchControl())
                        .result()
                        .orElseThrow()
                        .solutions())
                .as(text)
                .isEqualTo(found);
        BigInteger count = found.map(ShortestSolutions::count).orElse(BigInteger.ZERO);
        if (tried.isEmpty()) {
            assertThat(count).as(text).isGreaterThan(BigInteger.valueOf(MOST_SOLUTIONS));
            return;
        }
        assertThat(count).as(text).isEqualTo(tried.get().size());
        found.ifPresent(solutions -> {
            Predicate<List<Integer>> canStay = pieces -> tried.get().stream()
                    .anyMatch(unmoved -> pieces.stream()
                            .allMatch(piece ->
                                    unmoved.contains(problem.puzzle().wording().coordinates(problem.from(), piece))));
            assertThat(canStay.test(solutions.stillPieces())).as(text).isTrue();
            for (int piece = 0; piece < problem.from().pieces(); piece++) {
                List<Integer> more = new ArrayList<>(solutions.stillPieces());
                if (!more.contains(piece)) {
                    more.add(piece);
                    assertThat(canStay.test(more)).as(text).isFalse();
                    assertThat(solutions.stillInstead().contains(piece))
                            .as(text)
                            .isEqualTo(canStay.test(List.of(piece)));
                }
            }
        });
    }

    @Property(seed = "16", tries = 150)
    void theHardestPositionIsAsFarAsTheSlowSolverFinds(@ForAll long seed, @ForAll Metric metric) {
        String text = RandomBoard.any(seed);
        Level level = Boards.level("metric: " + metric.id() + "\n" + text);
        Assume.that(Boards.isSmall(level.problem()));
        int farthest = new SlowSolver(text, metric).boardsPerDistance().size() - 1;
        Optional<Analysis.Hardest> found = Analysis.Hardest.of(level.problem(), new SearchControl())
                .result()
                .orElseThrow();
        if (farthest < 0) {
            assertThat(found).as(text).isEmpty();
            return;
        }
        Analysis.Hardest hardest = found.orElseThrow();
        Level moved = Boards.level(LevelWriter.write(level.with(level.puzzle().startingAt(hardest.position()))));
        assertThat(hardest.distance()).as(text).isEqualTo(farthest);
        assertThat(Boards.solution(moved).length()).as(text).isEqualTo(farthest);
    }

    @Test
    void twoPiecesThatCanEachStayAreNotBothSaidToStay() {
        Level level = Boards.level("#####/#.#.#/SADBS/#####");
        assertThat(of(level).describe(level.puzzle(), 9))
                .map(Boards.ENGLISH::get)
                .containsExactly("Number of shortest solutions: 2", "Never need to move: A", "Could stay instead: B");
    }

    @Test
    void aPieceHasMovedEvenIfALikeOneTakesItsPlace() {
        Level level = Boards.level("goal-by: shape/######/#DAB.#/######/goal:/######/#.DAB#/######");
        assertThat(of(level)).isEqualTo(new ShortestSolutions(BigInteger.ONE, List.of(), List.of()));
    }

    @Test
    void aWonStartHasOneSolutionAndALongListIsCut() {
        Level level = Boards.level("######/#ABCDS/######");
        assertThat(of(level).describe(level.puzzle(), 2))
                .map(Boards.ENGLISH::get)
                .containsExactly("Number of shortest solutions: 1", "Never need to move: A, B and 2 more");
    }

    @Test
    void theWheelsOfALockAreNotAlike() {
        // Three presses of one wheel and one of another can come in four orders. The start is forbidden.
        assertThat(of(Boards.level("1/0 0 0 0/3 0 0 9/1/0 0 0 0")))
                .isEqualTo(new ShortestSolutions(BigInteger.valueOf(4), List.of(1, 2), List.of()));
    }

    @Test
    void theCountMayBeTooBigForALong() {
        String wall = "#".repeat(42) + "/";
        String floor = "#" + ".".repeat(40) + "#/";
        Level level = Boards.level(
                "metric: steps/" + wall + "#D" + floor.substring(2) + floor.repeat(39) + "#".repeat(40) + "S#");
        // The ways to order 39 steps down and 39 to the right.
        assertThat(of(level).count()).isEqualTo("27217014869199032015600");
    }
}

package hakoiri.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.PackedSpace;
import hakoiri.engine.graph.DistanceMap;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import hakoiri.testing.SlowSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LayeredSearchTest {
    private static Outcome<Optional<MoveSequence>> solve(
            Problem problem, int threads, LayerAllowance allowance, SearchControl control) {
        PackedPuzzle packed = Domain.of(problem).packFolded();
        return control.run(() -> LayeredSearch.solve(packed, threads, allowance, control)
                .map(boards -> PackedMoves.follow(problem, packed, boards)));
    }

    private static Optional<MoveSequence> solve(Problem problem, int threads, LayerAllowance allowance) {
        return solve(problem, threads, allowance, new SearchControl()).result().orElseThrow();
    }

    @Property(seed = "61", tries = 200)
    @Slow
    void packedAndSpilledLayersGiveTheSlowSolversOptimum(
            @ForAll long seed, @ForAll Metric metric, @ForAll @IntRange(max = 64) int bytes) {
        String text = RandomBoard.any(seed);
        Problem problem = Boards.level("metric: " + metric.id() + "\n" + text).problem();
        Path folder = LayerAllowance.usual().folder();
        Optional<MoveSequence> spilled = solve(problem, 1 + bytes % 3, new LayerAllowance(bytes, folder));
        assertThat(spilled).as(text).isEqualTo(solve(problem, 1, new LayerAllowance(Long.MAX_VALUE, folder)));
        assertThat(spilled.map(MoveSequence::length)).as(text).isEqualTo(new SlowSolver(text, metric).optimum());
    }

    /** A board that was forgotten too soon would be met again, and counted twice. */
    @Property(seed = "62", tries = 200)
    void noBoardIsMissedOrMetTwice(@ForAll long seed, @ForAll Metric metric, @ForAll boolean foldsMirrors) {
        Problem problem = Boards.level("metric: " + metric.id() + "\n" + RandomBoard.any(seed))
                .problem();
        assertMeetsEachBoardOnce(
                foldsMirrors
                        ? Domain.of(problem).packFolded()
                        : Domain.of(problem).pack(),
                1);
    }

    @ParameterizedTest
    @EnumSource(Metric.class)
    @Slow
    void threadsTakeOverInTheMiddleOfASearch(Metric metric) {
        Puzzle puzzle = Boards.shipped("familia").puzzle();
        assertMeetsEachBoardOnce(
                Domain.of(new Problem(puzzle, puzzle.start(), metric)).packFolded(), 3);
    }

    private static void assertMeetsEachBoardOnce(PackedSpace space, int threads) {
        SearchControl control = new SearchControl();
        int depths = control.run(() -> LayeredSearch.solve(space, threads, control))
                .result()
                .orElseThrow()
                .map(List::size)
                .orElse(Integer.MAX_VALUE);
        DistanceMap map = Boards.distances(space);
        assertThat(control.progress().stored())
                .isEqualTo(map.boardsPerDepth().stream()
                        .limit(depths)
                        .mapToLong(Integer::longValue)
                        .sum());
    }

    /** Among the hundreds of look-ups of a long solution, the filters give some false positives. */
    @Test
    void aLongSolutionIsTracedBackFromTheFileWhichLeavesNothingBehind(@TempDir Path cache) {
        Path folder = cache.resolve("hakoiri");
        MoveSequence solution = solve(Boards.shipped("familia").problem(), 2, new LayerAllowance(1000, folder))
                .orElseThrow();
        assertThat(solution.length()).isEqualTo(133);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderThatCannotBeWrittenIsALimitThatTellsWhatWasProved(@TempDir Path cache) throws IOException {
        Path blocked = Files.createFile(cache.resolve("file")).resolve("hakoiri");
        SearchControl control = new SearchControl();
        assertThat(solve(Boards.shipped("familia").problem(), 2, new LayerAllowance(20_000, blocked), control)
                        .limitMet())
                .contains(Limit.DISK);
        assertThat(control.proved()).isBetween(10, 132);
    }

    @Test
    void aFilterHasNoFalseNegativesAndFewFalsePositives() {
        LayerFilter filter = new LayerFilter(100_000, 10);
        SpillFile unused = new SpillFile(Path.of("."), new SearchControl());
        new Random(1).longs(100_000).forEach(filter::add);
        assertThat(new Random(1).longs(100_000).allMatch(hash -> filter.mayHold(hash, unused)))
                .isTrue();
        assertThat(new Random(2)
                        .longs(100_000)
                        .filter(hash -> filter.mayHold(hash, unused))
                        .count())
                .isLessThan(500);
        assertThat(filter.bytes()).isLessThan(201_000);
    }
}

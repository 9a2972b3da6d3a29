package hakoiri.generate;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.SlowSolver;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartGeneratorTest {
    private static LevelSet starts(Level model, int count, int length) {
        return StartGenerator.generate(new StartGenerator.StartsRequest(model, count, length, 7), new SearchControl());
    }

    /** Each level is solved from its notation, as whoever is given it would. */
    private static void assertDifferentAndOfLength(LevelSet set, Level model, int length) {
        assertThat(set.levels()).map(Level::title).doesNotHaveDuplicates();
        assertThat(set.levels())
                .map(level -> model.puzzle().ids().idOf(level.puzzle().start()))
                .doesNotHaveDuplicates();
        for (Level level : set.levels()) {
            Level read = Boards.level(LevelWriter.write(level));
            assertThat(read.par()).hasValue(length);
            assertThat(read.metric()).isEqualTo(model.metric());
            assertThat(Boards.solve(read.problem(), Plan.usualAlgorithm(read.puzzle()))
                            .found())
                    .map(MoveSequence::length)
                    .as(LevelWriter.write(level))
                    .contains(length);
        }
    }

    @Property(seed = "15", tries = 150)
    void askedForAllItGivesAsManyAsTheSlowSolverCounts(@ForAll long seed, @ForAll Metric metric) {
        String text = RandomBoard.any(seed);
        Level model = Boards.level("metric: " + metric.id() + "\n" + text);
        Assume.that(Boards.isSmall(model.problem()));
        List<Integer> counts = new SlowSolver(text, metric).boardsPerDistance();
        int length = 1 + new Random(seed).nextInt(Math.max(1, counts.size()));
        LevelSet set = starts(model, 40, length);
        assertThat(set.levels()).as(text).hasSize(length < counts.size() ? Math.min(40, counts.get(length)) : 0);
        assertThat(set.limit()).isEmpty();
        assertThat(set.farthest().orElse(-1)).isEqualTo(counts.size() - 1);
        assertDifferentAndOfLength(set, model, length);
    }

    @Test
    void mirrorImagesComeLast() {
        Level model = Boards.level("metric: steps/#######/#D....#/#.....#/#.....#/###S###");
        List<String> pictures =
                starts(model, 9, 2).levels().stream().map(Boards::picture).toList();
        assertThat(pictures).hasSize(5);
        assertThat(pictures.subList(0, 3))
                .map(picture -> picture.indexOf('D') / "#######/".length())
                .containsExactlyInAnyOrder(1, 2, 3);
    }

    @ParameterizedTest
    @CsvSource({"hakoiri_musume, 6", "carrocas:3, 4", "trocas:4, 4", "pastilhas:6, 20"})
    void aLevelThatIsTooBigToMapIsScrambled(String name, int length) {
        Level model = Boards.shipped(name);
        StartGenerator.StartsRequest request = new StartGenerator.StartsRequest(model, 3, length, 7);
        // Scrambling cannot tell that there are no more starts, so without a limit a fault would hang the test.
        LevelSet set = StartGenerator.generate(request, 10, new SearchControl(Duration.ofMinutes(1)));
        assertThat(set.levels()).hasSize(3);
        assertThat(set.farthest()).isEmpty();
        assertDifferentAndOfLength(set, model, length);
        assertThat(StartGenerator.generate(request, 10, new SearchControl()).levels())
                .map(LevelWriter::write)
                .isEqualTo(set.levels().stream().map(LevelWriter::write).toList());
    }

    @Test
    void aLongTitleKeepsItsNumber() {
        Level model = Boards.shipped("nivel_4").withTitle("x".repeat(200));
        assertThat(starts(model, 2, 5).levels())
                .map(level -> Boards.level(LevelWriter.write(level)).title())
                .allMatch(title -> title.matches("x+ 7-[12]"))
                .hasSize(2);
    }
}

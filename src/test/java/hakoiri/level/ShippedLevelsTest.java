package hakoiri.level;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Piece;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.MoveSequence;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.testing.Boards;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedLevelsTest {
    static Stream<String> names() {
        return Catalogue.items().stream().map(Catalogue.ShippedLevel::name);
    }

    @ParameterizedTest
    @MethodSource("names")
    void theParIsTheOptimumByBothAlgorithms(String name) {
        Level level = Boards.shipped(name);
        // More tiles than eight have too many boards for a search without an estimate.
        boolean needsEstimate = Domain.of(level.problem()).tiles().isPresent()
                && level.puzzle().start().pieces() > 8;
        for (Algorithm algorithm :
                needsEstimate ? List.of(Algorithm.ASTAR, Algorithm.IDASTAR) : List.of(Algorithm.BFS, Algorithm.IDDFS)) {
            assertThat(Boards.solve(level.problem(), algorithm).found().map(MoveSequence::length))
                    .contains(level.par().orElseThrow());
        }
    }

    @Test
    void thePackIsASmoothRampOfDifferentSetsOfPieces() {
        List<Level> pack = Catalogue.items().stream()
                .filter(item -> item.group().equals("pack"))
                .map(Catalogue.ShippedLevel::level)
                .toList();
        List<Integer> pars = pack.stream().map(level -> level.par().getAsInt()).toList();
        assertThat(pars).hasSize(24).isSorted().startsWith(10).endsWith(135);
        assertThat(IntStream.range(1, pars.size()).map(i -> pars.get(i) - pars.get(i - 1)))
                .allMatch(rise -> rise >= 3 && rise <= 11);
        assertThat(pack).extracting(Level::title).doesNotHaveDuplicates();
        assertThat(pack).extracting(ShippedLevelsTest::setOfPieces).doesNotHaveDuplicates();
    }

    @Test
    void thePackFollowsTheFirstLevelsAndParRisesWithinEachLaterGroup() {
        Map<String, List<Integer>> pars = new LinkedHashMap<>();
        for (Catalogue.ShippedLevel item : Catalogue.items()) {
            pars.computeIfAbsent(item.group(), group -> new ArrayList<>())
                    .add(item.level().par().orElseThrow());
        }
        assertThat(pars.keySet()).startsWith("first", "pack").endsWith("classic", "locks");
        assertThat(pars.remove("first")).allMatch(par -> par <= 11);
        assertThat(pars.values()).allSatisfy(group -> assertThat(group).isSorted());
    }

    @Test
    void thePathHasEveryLevelOnceAndRisesThroughAllGroupsAfterTheFirstSteps() {
        List<Catalogue.ShippedLevel> items = Catalogue.items();
        List<Catalogue.ShippedLevel> path = Catalogue.path(items);
        assertThat(path).containsExactlyInAnyOrderElementsOf(items);
        assertThat(path.subList(0, 7))
                .isEqualTo(items.subList(0, 7))
                .allMatch(item -> item.group().equals("first"));
        assertThat(path.stream().skip(7).map(item -> item.level().par().orElseThrow()))
                .isSorted();
        assertThat(path.stream().limit(35).map(Catalogue.ShippedLevel::group))
                .containsAll(items.stream().map(Catalogue.ShippedLevel::group).toList());
    }

    /** Saved games and scores are stored under these. */
    @Test
    void theLevelsOfVersion1KeepTheirNamesAndFingerprints() throws IOException {
        assertThat(Catalogue.items())
                .extracting(item -> item.name() + " " + item.level().fingerprint())
                .containsAll(Files.readAllLines(Boards.resource("version1-fingerprints.txt")));
    }

    @Test
    void noTwoLevelsShareABoardOrATitle() {
        assertThat(Catalogue.items())
                .extracting(item -> item.level().fingerprint())
                .doesNotHaveDuplicates();
        assertThat(Catalogue.items()).extracting(item -> item.level().title()).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyGroupAndEveryFirstOrThemedLevelHasItsLine(Language language) {
        Text text = new Text(language);
        for (Catalogue.ShippedLevel item : Catalogue.items()) {
            assertThat(text.get("group." + item.group())).isNotBlank();
            assertThat(text.get("group." + item.group() + ".idea")).isNotBlank();
            boolean isThemed = !List.of("pack", "classic", "locks").contains(item.group());
            if (isThemed || item.name().startsWith("huarong:")) {
                String key = "idea." + item.name().replace(':', '.');
                assertThat(LevelIdea.of(item.level()))
                        .as("ideas.txt needs the line: %s %s", item.level().fingerprint(), key)
                        .contains(Phrase.of(key));
                assertThat(text.get(key)).hasSizeBetween(1, 72);
            }
            if (isThemed) {
                assertThat(Boards.ENGLISH.get(LevelTitle.of(item.level())))
                        .isNotEqualTo(item.level().title());
            }
        }
    }

    @Test
    void anotherBoardWithAShippedTitleHasNoLine() {
        assertThat(LevelIdea.of(Catalogue.first().with(Boards.shipped("pennant").puzzle())))
                .isEmpty();
    }

    /** The same for a level and its turned or mirrored copy. */
    private static List<Object> setOfPieces(Level level) {
        BlocksPuzzle puzzle = (BlocksPuzzle) level.puzzle();
        List<String> shapes = puzzle.pieces().stream()
                .map(Piece::shape)
                .map(shape -> shape.size() + ":"
                        + Math.min(
                                shape.front(Direction.UP).size(),
                                shape.front(Direction.LEFT).size()))
                .sorted()
                .toList();
        return List.of(puzzle.box().rows() * puzzle.box().columns(), shapes);
    }
}

package hakoiri.level;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Piece;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.MoveSequence;
import hakoiri.testing.Boards;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedLevelsTest {
    static Stream<String> names() {
        return Catalogue.items().stream().map(Catalogue.Item::name);
    }

    @ParameterizedTest
    @MethodSource("names")
    void theParIsTheOptimumByBothAlgorithms(String name) {
        Level level = Boards.shipped(name);
        assertThat(level.par()).hasValue(Boards.solution(level).length());
        assertThat(Boards.solve(level.problem(), Algorithm.IDDFS).found().map(MoveSequence::length))
                .contains(level.par().getAsInt());
    }

    @Test
    void thePackIsASmoothRampOfDifferentSetsOfPieces() {
        List<Level> pack = Catalogue.items().stream()
                .filter(item -> item.group().equals("pack"))
                .map(Catalogue.Item::level)
                .toList();
        List<Integer> pars = pack.stream().map(level -> level.par().getAsInt()).toList();
        assertThat(pars).hasSize(24).isSorted().startsWith(10).endsWith(135);
        assertThat(IntStream.range(1, pars.size()).map(i -> pars.get(i) - pars.get(i - 1)))
                .allMatch(rise -> rise >= 3 && rise <= 11);
        assertThat(pack).extracting(Level::title).doesNotHaveDuplicates();
        assertThat(pack).extracting(ShippedLevelsTest::setOfPieces).doesNotHaveDuplicates();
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

package hakoiri.generate;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Piece;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Metric;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CartsAndTilesTest {
    @ParameterizedTest
    @CsvSource({"6, 6, 5, 1", "4, 5, 4, 3"})
    void aTrafficLevelHasOnlyCartsAndTheOptimumAskedFor(int columns, int rows, int moves, int seed) {
        Level level = traffic(new Generator.LevelRequest(columns, rows, moves, Metric.MOVES, seed));
        assertThat(((BlocksPuzzle) level.puzzle()).pieces()).allMatch(Piece::isLengthwise);
        assertThat(Boards.solution(Boards.level(LevelWriter.write(level))).length())
                .isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 6", "3, 2, 21", "2, 4, 13", "3, 3, 20", "5, 5, 1"})
    void aTileLevelHasTheOptimumAskedFor(int columns, int rows, int steps) {
        Level level = tiles(new Generator.LevelRequest(columns, rows, steps, Metric.STEPS, 3));
        assertThat(((BlocksPuzzle) level.puzzle()).isTiles()).isTrue();
        assertThat(Boards.solution(Boards.level(LevelWriter.write(level))).length())
                .isEqualTo(steps);
    }

    @Test
    void tilesThatCannotBeSoFarFromHomeEndAtTheLimit() {
        SearchControl control = new SearchControl(Duration.ofMillis(50));
        assertThat(TileGenerator.generate(new Generator.LevelRequest(2, 2, 7, Metric.STEPS, 1), "", control))
                .isInstanceOf(Outcome.Limited.class);
    }

    @Test
    void theSeedsInTheManualGiveTheShippedLevels() {
        assertThat(traffic(new Generator.LevelRequest(6, 6, 8, Metric.MOVES, 2)).fingerprint())
                .isEqualTo(Boards.shipped("carrocas:2").fingerprint());
        assertThat(tiles(new Generator.LevelRequest(4, 4, 32, Metric.STEPS, 6)).fingerprint())
                .isEqualTo(Boards.shipped("pastilhas:6").fingerprint());
    }

    private static Level traffic(Generator.LevelRequest request) {
        return Generator.generateTraffic(request, "Carts", new SearchControl())
                .result()
                .orElseThrow();
    }

    private static Level tiles(Generator.LevelRequest request) {
        return TileGenerator.generate(request, "Tiles", new SearchControl())
                .result()
                .orElseThrow();
    }
}

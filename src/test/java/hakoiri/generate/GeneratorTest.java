package hakoiri.generate;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Metric;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
    @ParameterizedTest
    @CsvSource({"3, 3, 4", "4, 4, 1", "4, 5, 25", "6, 3, 12", "8, 8, 3"})
    void aLevelHasTheSizeAndOptimumAskedForAndItsSeedRepeatsIt(int columns, int rows, int moves) {
        Generator.LevelRequest request = new Generator.LevelRequest(columns, rows, moves, Metric.MOVES, 7);
        String text = generate(request);
        Level level = Boards.level(text);
        assertThat(Boards.solution(level).length()).isEqualTo(moves);
        assertThat(((BlocksPuzzle) level.puzzle()).box())
                .extracting(Box::columns, Box::rows)
                .containsExactly(columns, rows);
        assertThat(generate(request)).isEqualTo(text);
    }

    @Test
    void theFirstLevelOfThePackIsMadeAgainByTheOptionsInItsComment() {
        assertThat(Boards.picture(Boards.level(generate(new Generator.LevelRequest(4, 4, 10, Metric.MOVES, 1)))))
                .isEqualTo(Boards.picture(Boards.shipped("caminho:1")));
    }

    private static String generate(Generator.LevelRequest request) {
        return LevelWriter.write(Generator.generate(request, "Test", new SearchControl())
                .result()
                .orElseThrow());
    }
}

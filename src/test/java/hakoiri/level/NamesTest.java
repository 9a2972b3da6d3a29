package hakoiri.level;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Puzzle;
import hakoiri.testing.Boards;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NamesTest {
    private static final Text PORTUGUESE = new Text(Language.PORTUGUESE);

    @Test
    void englishTranslatesAShippedTitleAndLeavesOthersAlone() {
        Level level = Boards.shipped("familia");
        assertThat(Boards.ENGLISH.get(LevelTitle.of(level))).isEqualTo("The family");
        assertThat(PORTUGUESE.get(LevelTitle.of(level))).isEqualTo("A família");
        assertThat(LevelWriter.write(level)).contains("title: A família");
        assertThat(Boards.ENGLISH.get(LevelTitle.of("Ana's {0}"))).isEqualTo("Ana's {0}");
    }

    @Test
    void namesakesAreNumberedInReadingOrder() {
        Puzzle puzzle = Boards.shipped("hakoiri_musume").puzzle();
        assertThat(IntStream.range(0, puzzle.start().pieces())
                        .filter(piece -> puzzle.wording().ordinalOf(piece) > 0)
                        .mapToObj(piece -> puzzle.wording().labelOf(piece) + " "
                                + PORTUGUESE.get(puzzle.wording().describe(piece)) + " "
                                + puzzle.wording().coordinates(puzzle.start(), piece)))
                .containsExactlyInAnyOrder(
                        "I₁ Irmão 1 [4, 2]", "I₂ Irmão 2 [4, 3]", "I₃ Irmão 3 [5, 1]", "I₄ Irmão 4 [5, 4]");
    }
}

package hakoiri.generate;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecipeTest {
    private static Level make(Recipe recipe) {
        return recipe.make("Test", new SearchControl()).result().orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(Recipe.Difficulty.class)
    void aRecipeAlwaysGivesOneLevelWhoseParIsItsOptimum(Recipe.Difficulty difficulty) {
        Recipe recipe = new Recipe(difficulty, difficulty.sizes().get(0), 7);
        Level level = make(recipe);
        assertThat(level.par()).hasValue(Boards.solution(level).length());
        assertThat(level.par().getAsInt()).isBetween(difficulty.moves() * 3 / 4, difficulty.moves());
        assertThat(make(Recipe.read(recipe.write()).orElseThrow()).fingerprint())
                .isEqualTo(level.fingerprint());
    }

    @Test
    void aLengthThatTheBoxCannotHoldGivesAShorterLevel() {
        Level level = Generator.generateQuickly(
                        new Generator.Request(3, 3, 60, Metric.MOVES, 1), "Test", new SearchControl())
                .result()
                .orElseThrow();
        assertThat(level.par().getAsInt())
                .isLessThan(60)
                .isEqualTo(Boards.solution(level).length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "easy 4x4", "easy 9x9 1", "easy 4x4 -1", "tricky 4x4 1", "easy 4x4 99999999999"})
    void anUnknownRecipeIsNone(String text) {
        assertThat(Recipe.read(text)).isEmpty();
    }
}

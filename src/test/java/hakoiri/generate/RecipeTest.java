package hakoiri.generate;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.testing.Boards;
import hakoiri.testing.Slow;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecipeTest {
    private static Level make(Recipe recipe) {
        return recipe.make(Boards.ENGLISH, new SearchControl()).result().orElseThrow();
    }

    static Stream<Recipe> inSmallestBoxes() {
        return Recipe.all(7)
                .filter(recipe ->
                        recipe.size() == recipe.kind().at(recipe.difficulty()).smallest());
    }

    @ParameterizedTest
    @MethodSource("inSmallestBoxes")
    void aRecipeAlwaysGivesOneLevelWhoseParIsItsOptimum(Recipe recipe) {
        Level level = make(recipe);
        int length = recipe.kind().at(recipe.difficulty()).length();
        BlocksPuzzle puzzle = (BlocksPuzzle) level.puzzle();
        assertThat(puzzle.isTiles()).isEqualTo(recipe.kind() == Recipe.Kind.TILES);
        assertThat(puzzle.pieces()).allMatch(piece -> piece.isLengthwise() == (recipe.kind() == Recipe.Kind.CARTS));
        assertThat(Solver.solve(Plan.usual(level.problem()), new SearchControl())
                        .found()
                        .map(MoveSequence::length))
                .contains(level.par().orElseThrow());
        assertThat(level.par().getAsInt()).isBetween(length * 3 / 4, length);
        assertThat(make(Recipe.read(recipe.write()).orElseThrow()).fingerprint())
                .isEqualTo(level.fingerprint());
    }

    @Test
    void theTitleNamesEveryChoice() {
        assertThat(make(Recipe.read("tiles easy 4x3 1234").orElseThrow()).title())
                .isEqualTo("Random 1234 (Tiles, Easy, 4×3)");
    }

    @Test
    void aStoredRecipeWithoutAKindIsOfBlocks() {
        assertThat(Recipe.read("hard 5x5 12"))
                .contains(new Recipe(Recipe.Kind.BLOCKS, Recipe.Difficulty.HARD, Recipe.Size.SQUARE, 12));
    }

    @Test
    @Slow
    void aLengthThatTheBoxCannotHoldGivesAShorterLevel() {
        Level level = Generator.generateQuickly(
                        new Generator.LevelRequest(3, 3, 60, Metric.MOVES, 1),
                        new BlockLayouts(),
                        "Test",
                        new SearchControl())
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

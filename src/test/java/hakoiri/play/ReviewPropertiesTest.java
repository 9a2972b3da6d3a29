package hakoiri.play;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Distances;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ReviewPropertiesTest {
    @Property(seed = "41", tries = 200)
    void theLossesAddUpToTheMovesOverParAndEachBetterMoveComesNearer(@ForAll long seed, @ForAll Metric metric) {
        Level level = Boards.level("metric: " + metric.id() + "\n" + RandomBoard.any(seed));
        Distances distances = Distances.of(level.problem(), Integer.MAX_VALUE, new SearchControl())
                .result()
                .orElseThrow();
        Game game = new Game(level);
        Random random = new Random(seed);
        for (int i = 0; i < 80 && !game.isWon(); i++) {
            game.play(Turn.of(List.of(Boards.anyStep(game.position(), random))));
        }
        Review review = new Review(level.problem(), game.path(), Optional.of(distances));
        OptionalInt par = distances.from(level.puzzle().start());
        assertThat(review.isJudged()).isEqualTo(par.isPresent());
        par.ifPresent(optimum -> assertThat(review.totalLoss())
                .isEqualTo(
                        game.score().length() + distances.from(game.position()).orElseThrow() - optimum));
        assertThat(review.detours().stream().mapToInt(Review.Detour::cost).sum())
                .isEqualTo(review.totalLoss());
        assertThat(review.costliest()).hasSize(Math.min(3, review.detours().size()));
        assertThat(review.detours())
                .filteredOn(detour -> !review.costliest().contains(detour))
                .allMatch(other -> review.costliest().stream().allMatch(marked -> marked.cost() >= other.cost()));
        assertThat(review.mistakes())
                .filteredOn(move -> review.leftAfter(move) > 0)
                .allSatisfy(move -> {
                    Position better = level.puzzle()
                            .play(
                                    review.moves().after(move),
                                    review.betterThan(move).orElseThrow().steps())
                            .orElseThrow();
                    assertThat(distances.from(better)).hasValue(review.leftAfter(move) - 1);
                });
    }
}

package hakoiri.engine.quick;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.testing.Boards;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The beam search and the joining of routes, on which the quick search spends a time limit. */
class RoutesTest {
    private static final int OPTIMUM = 81;

    private final Problem problem = Boards.shipped("hakoiri_musume").problem();
    private final PackedPuzzle packed = Domain.of(problem).pack();
    private final FeatureSpace features = Domain.of(problem).features(packed);

    @Test
    void aBeamThatPrunesNothingIsBreadthFirstSearch() {
        assertThat(movesOf(beam(Integer.MAX_VALUE, OPTIMUM, effort()).orElseThrow()))
                .isEqualTo(OPTIMUM);
        assertThat(beam(Integer.MAX_VALUE, OPTIMUM - 1, effort())).isEmpty();
    }

    @Test
    void aNarrowBeamWinsAndExpandsOnlyItsWidthAtEachDepth() {
        Effort effort = effort();
        int moves = movesOf(beam(100, 200, effort).orElseThrow());
        assertThat(moves).isBetween(OPTIMUM, 200);
        assertThat(effort.spent()).isLessThanOrEqualTo(100L * moves);
    }

    @Test
    void joiningAnotherRouteGainsWhatANeighbourhoodAloneCannot() {
        List<long[]> narrow = beam(100, 400, effort()).orElseThrow();
        PathShortener shortener = new PathShortener(packed, features, effort(), found -> {});
        List<long[]> alone = shortener.shorten(List.of(narrow), 0);
        List<long[]> other = beam(Integer.MAX_VALUE, OPTIMUM, effort()).orElseThrow();
        assertThat(movesOf(alone)).isGreaterThan(OPTIMUM);
        assertThat(movesOf(shortener.shorten(List.of(alone, other), 0))).isEqualTo(OPTIMUM);
        assertThat(shortener.hasProof()).isFalse();
    }

    private Optional<List<long[]>> beam(int width, int mostMoves, Effort effort) {
        return new BeamSearch(packed, features, effort, packed.start(), width, 0).search(mostMoves);
    }

    private static Effort effort() {
        return new Effort(new SearchControl());
    }

    /** Replays a path under the rules, and requires that it wins. */
    private int movesOf(List<long[]> path) {
        MoveSequence line = PackedMoves.follow(problem, packed, path);
        assertThat(problem.puzzle().play(problem.from(), line.steps()).filter(problem.puzzle()::isWon))
                .isPresent();
        return line.length();
    }
}

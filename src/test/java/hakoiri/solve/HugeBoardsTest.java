package hakoiri.solve;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Boards with so many moves that they are made a portion at a time. */
class HugeBoardsTest {
    private static final int SIDE = 24;

    /** Each single of the lowest row can go to each cell of the empty half. */
    private static final int MOVES = SIDE * SIDE * SIDE / 2;

    private final Problem problem = Boards.level(Boards.halfFull(SIDE)).problem();

    @Test
    void thePortionsTogetherAreAllOfTheMoves() {
        BoardSpace space = new BoardSpace(problem);
        Set<PackedBoard> byRuleBook = LegalMoves.from(problem.puzzle(), problem.from(), Metric.MOVES).stream()
                .map(next -> space.boardOf(next.position()))
                .collect(Collectors.toSet());
        List<PackedBoard> inPortions = new ArrayList<>();
        space.successors(space.start()).forEach(inPortions::add);
        assertThat(inPortions).hasSize(MOVES);
        assertThat(byRuleBook.equals(new HashSet<>(inPortions))).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"BFS", "IDDFS", "ASTAR"})
    void aWinInTheLastPortionIsFound(Algorithm algorithm) {
        String crowded = Boards.halfFull(SIDE).replace('D', 'I');
        int last = crowded.lastIndexOf('I');
        Problem easy = Boards.level(crowded.substring(0, last) + 'D' + crowded.substring(last + 1))
                .problem();
        assertThat(Boards.solve(easy, algorithm).found().map(MoveSequence::length))
                .hasValue(1);
    }

    @ParameterizedTest
    @EnumSource(Algorithm.class)
    void aSearchThatIsOutOfTimeDoesNotFinishItsFirstBoard(Algorithm algorithm) {
        SearchControl control = new SearchControl(Duration.ZERO);
        assertThat(Solver.solve(Plan.of(problem, algorithm, true).onThreads(2), control))
                .isInstanceOf(SearchResult.Limited.class);
        assertThat(control.progress().stored()).isLessThan(MOVES / 4);
    }

    @Test
    void norDoesAnAnalysis() {
        SearchControl control = new SearchControl(Duration.ZERO);
        assertThat(Analysis.of(problem, control)).isInstanceOf(Outcome.Limited.class);
        assertThat(control.progress().stored()).isLessThan(MOVES / 4);
    }
}

package hakoiri.solve;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuickSolutionsTest {
    private final Problem problem = Boards.shipped("hakoiri_musume").problem();

    @Test
    void eachReportedSolutionWinsAndBeatsTheOneBefore() {
        List<MoveSequence> reported = new ArrayList<>();
        MoveSequence last = Boards.solveQuickly(
                        problem,
                        new SearchControl(),
                        best -> reported.add(best.moves().get()))
                .found()
                .orElseThrow();
        assertThat(reported)
                .allMatch(line -> problem.puzzle()
                        .play(problem.from(), line.steps())
                        .filter(problem.puzzle()::isWon)
                        .isPresent())
                .extracting(MoveSequence::length)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.reverseOrder())
                .endsWith(last.length());
    }

    @Test
    void theFirstSolutionIsAlwaysTheSame() {
        assertThat(firstSolution()).isEqualTo(firstSolution());
    }

    private List<Step> firstSolution() {
        List<MoveSequence> reported = new ArrayList<>();
        SearchControl control = new SearchControl();
        Boards.solveQuickly(problem, control, best -> {
            reported.add(best.moves().get());
            control.cancel();
        });
        return reported.get(0).steps();
    }
}

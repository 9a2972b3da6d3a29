package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.testing.Boards;
import java.util.List;
import javax.swing.JComponent;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class ReviewTest extends WindowTest {
    /** Five steps along a corridor. */
    private static final String CORRIDOR = "title: Corridor/metric: steps/########/#D.....S/########";

    private static final String FIVE_RIGHT = "RIGHT RIGHT RIGHT RIGHT RIGHT";

    private void winWithADetour() {
        open(Boards.level(CORRIDOR));
        playAsStored("RRLRRRR");
        expectText("resultDetail", "2 over the par of 5, unaided");
    }

    @Test
    void aWinHasStarsAndThePreviousBestAndItsBestGameIsKept() {
        winWithADetour();
        expectText("resultBest", "Your first win here");
        assertThat(find("stars", JComponent.class).getAccessibleContext().getAccessibleName())
                .isEqualTo("2 of 3 stars");
        click("tryAgain");
        press(FIVE_RIGHT);
        expectText("resultBest", "New best! It was 7, unaided");
        GuiActionRunner.execute(app::close);

        open(Boards.level(CORRIDOR));
        menu("replayBest");
        expectText("banner.detail", "After the last move");
        assertThat(read(() -> app.model().level().review().review().moves().length()))
                .isEqualTo(5);
        expectSteps(0);
    }

    @Test
    void theReviewMarksALossDrawsTheBetterMoveAndPlaysOnFromThere() {
        winWithADetour();
        click("result.review");
        expectText("review.summary", "2 steps lost, in 1 detour");
        assertThat(robot.finder().findAll(new NameMatcher("result.review", true)))
                .isEmpty();
        click("nextLoss");
        expectText("banner.detail", "Move 3: Maiden left (+2). Better: Maiden right");
        assertThat(read(() ->
                        app.model().level().board().preview().orElseThrow().arrow()))
                .contains(new Move(0, List.of(Direction.RIGHT)));
        click("playOn");
        expectSteps(2);
        awaitFocus("board");
        press("RIGHT RIGHT RIGHT");
        expectText("resultDetail", "Right on par, unaided");
    }

    @Test
    void oneCommandGoesBackToTheLastMistake() {
        open(Boards.level(CORRIDOR));
        playAsStored("RLRRLR");
        press("ctrl+BACK_SPACE");
        expectText("status", "Back to before move 5, Maiden left, which lost ground");
        expectSteps(4);
        press("RIGHT RIGHT RIGHT");
        expectTextWith("resultDetail", "unaided");
    }

    @Test
    void aReviewAfterTheWinIsNoHelpEvenIfTheWinIsUndone() {
        winWithADetour();
        press("ctrl+6");
        expectText("review.summary", "2 steps lost, in 1 detour");
        click("nextLoss");
        press("F9 ctrl+Z ctrl+Z ctrl+Z ctrl+Z ctrl+Z RIGHT RIGHT RIGHT");
        expectText("resultDetail", "Right on par, unaided");
    }

    @Test
    void onAWonBoardTheSolverShowsTheShortestGameFromTheStart() {
        winWithADetour();
        press("F5");
        expectText("headline", "Shortest solution: 5 steps");
        press("SPACE");
        expectText("resultDetail", "Right on par, with the solver");
    }

    @Test
    void aFalseParIsCorrected() {
        open(Boards.level("par: 6/" + CORRIDOR));
        expectText("par", "Par 5 steps");
        press(FIVE_RIGHT);
        expectText("resultDetail", "Right on par, unaided");
    }

    @Test
    void aHintUsesTheSolutionThatIsKnown() {
        open("familia");
        press("F5");
        expectText("headline", "Shortest solution: 133 moves");
        assertThat(read(() -> {
                    app.model().level().hints().ask();
                    return app.model().level().board().hint();
                }))
                .contains(read(() ->
                        app.model().level().search().solution().orElseThrow().move(0)));
        assertThat(read(() -> app.model().level().hints().isBusy())).isFalse();
    }
}

package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.testing.Boards;
import hakoiri.ui.settings.Pane;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JList;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

/** What costs a star, and that the window says so in time. */
class StarsTest extends WindowTest {
    /** It has no par in its file. Three steps to the right win, and so do five by the lower row. */
    private static final Level HALL = Boards.level("title: Hall/metric: steps/######/#D...S/#....#/######");

    private static final String SHORTEST = "RIGHT RIGHT RIGHT";
    private static final String DETOUR = "DOWN RIGHT RIGHT RIGHT UP";

    private void openHall() {
        open(HALL);
        expectText("par", "Par 3 steps");
    }

    private void expectStars(String name, String words) {
        expect(find(name, JComponent.class).getAccessibleContext()::getAccessibleName, words);
    }

    private void expectInReach(int stars) {
        expectStars("starsInReach", stars + " of 3 stars within reach");
    }

    private void expectResult(int stars, String detail) {
        expectText("resultDetail", detail);
        expectStars("stars", stars + " of 3 stars");
    }

    /** The chooser knows only the stored score and the par of the level's file. */
    private void expectStored(int stars) {
        Level level = read(() -> app.model().level().board().game().level());
        expect(() -> app.model().store().scores().get(level.fingerprint()).stars(level.par()), stars);
    }

    private void show(Pane pane) {
        GuiActionRunner.execute(() -> app.model().show(pane));
    }

    private void playUnaided(String keys) {
        show(Pane.BOARD);
        press("ctrl+R");
        awaitFocus("board");
        press(keys);
    }

    private void askForHint() {
        press("ctrl+H");
        expectText("help", "with 1 hint");
    }

    @Test
    void theStarsWithinReachFollowTheCountAndTheHelp() {
        openHall();
        press("DOWN RIGHT");
        expectInReach(3);
        press("RIGHT");
        expectInReach(2);
        askForHint();
        expectInReach(1);
        press("RIGHT UP");
        expectResult(1, "2 over the par of 3, with 1 hint");
        expectStored(1);
    }

    @Test
    void aLongUnaidedWinBeatsAHintedOne() {
        openHall();
        askForHint();
        press(SHORTEST);
        expectResult(1, "Right on par, with 1 hint");
        playUnaided(DETOUR);
        expectResult(2, "2 over the par of 3, unaided");
        expectStored(2);
    }

    @Test
    void aLevelWithoutAParHasTheSameStarsInTheChooserOnALaterDay() {
        openHall();
        press(SHORTEST);
        expectResult(3, "Right on par, unaided");
        playUnaided(DETOUR);
        expectResult(2, "2 over the par of 3, unaided");
        GuiActionRunner.execute(app::close);
        open("nivel_1");
        press("ctrl+L");
        dialog("chooser").textBox("find").setText("Hall");
        expect(
                () -> robot.finder()
                        .findAll(shown -> shown instanceof JList<?> list
                                && list.isShowing()
                                && list.getModel().getSize() == 1
                                && list.getAccessibleContext()
                                        .getAccessibleChild(0)
                                        .getAccessibleContext()
                                        .getAccessibleName()
                                        .endsWith("unaided, 3 of 3 stars"))
                        .size(),
                1);
    }

    @Test
    void lookingCostsNothingEvenWhileMovingAndOnALaterDay() {
        // A second piece that can move makes it no maze, whose map would show no distances.
        Level hall = Boards.level("title: Hall/metric: steps/######/#D...S/#....#/######/#A.###/######");
        open(hall);
        press("ctrl+M F5");
        expectText("headline", "Shortest solution: 3 steps");
        assertThat(robot.finder().findAll(new NameMatcher("starsInReach", true)))
                .isEmpty();
        for (Pane pane : List.of(Pane.MAP, Pane.REVIEW)) {
            show(pane);
            GuiActionRunner.execute(() -> app.model().level().board().push(Direction.RIGHT));
        }
        GuiActionRunner.execute(app::close);
        open(hall);
        expectTextWith("left", "1 to go");
        press("RIGHT");
        expectResult(3, "Right on par, unaided");
    }

    @Test
    void aMoveThatTheProgramMakesIsHelpUntilARestart() {
        openHall();
        press("F5");
        expectText("headline", "Shortest solution: 3 steps");
        press("ctrl+RIGHT ctrl+Z F9");
        expectText("help", "with the solver");
        press(SHORTEST);
        expectResult(1, "Right on par, with the solver");
        playUnaided(SHORTEST);
        expectResult(3, "Right on par, unaided");
    }

    @Test
    void theLastWinOfAGroupIsAnOccasion() {
        open("licao:1");
        expectText("banner.place", "Lessons on search, 1 of 2");
        GuiActionRunner.execute(() -> {
            Game other = new Game(Boards.shipped("licao:2"));
            other.play(Turn.of(Boards.solution(other.level()).steps()));
            app.model().store().save(other);
        });
        winByKeyboard();
        expectText("result", "Lessons on search: all solved! ★ 6 of 6");
        press("ctrl+R");
        winByKeyboard();
        expectText("result", "Solved in 4 steps");
    }
}

package hakoiri.ui;

import hakoiri.level.Level;
import hakoiri.testing.Boards;
import java.util.List;
import javax.swing.JComponent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class PlayingTest extends WindowTest {
    @Test
    void theFirstLevelsAreWonOneAfterAnotherByKeyboardAlone() {
        open("nivel_1");
        for (String title : List.of("Level 1", "Level 2", "Level 3", "Level 4", "Level 5", "Level 6", "Labyrinth")) {
            expectTitle(title);
            winByKeyboard();
            expectTitle("✓ " + title);
            expectText("resultDetail", "Right on par, unaided");
            press("ENTER");
        }
    }

    @Test
    void aBlockedMoveCountsNothingAndEverythingCanBeUndone() {
        open("labirinto");
        press("UP");
        expectText("status", "Maiden cannot go up");
        expectSteps(0);
        press("RIGHT");
        expectText("count", "Steps 1");
        press("LEFT RIGHT DOWN DOWN DOWN RIGHT RIGHT UP RIGHT RIGHT UP UP");
        expectText("resultDetail", "Right on par, unaided");
        press("ctrl+Z");
        expectTitle("Labyrinth");
        press("ctrl+R");
        expectSteps(0);
        press("ctrl+Z ctrl+Z ctrl+Y");
        expectSteps(10);
    }

    @Test
    void piecesAreSelectedByNameAndByNeighbour() {
        open("familia");
        press("I");
        expectText("status", "Selected: Brother 3 (row 3, column 3)");
        press("1");
        expectText("status", "Selected: Brother 1 (row 1, column 6)");
        press("2");
        expectText("status", "Selected: Brother 2 (row 2, column 5)");
        press("shift+LEFT");
        expectText("status", "Selected: Father (row 1, column 4)");
        press("LEFT");
        expectText("status", "Father left");
    }

    @Test
    void aDragGoesRoundCornersAndCountsWhenReleasedOutsideTheWindow() {
        Level level = Boards.shipped("labirinto");
        open(level);
        JComponent board = find("board", JComponent.class);
        drag(board, level.puzzle(), 0, 0, 0, 1, 3, 1, 3, 3, 2, 3, 2, 7);
        expectSteps(9);
        drag(board, level.puzzle(), 2, 5, 0, 5);
        expectTitle("✓ Labyrinth");
        press("ctrl+Z");
        expectSteps(9);
    }

    @Test
    void aHintIsShownThenPlayedAndNotedInTheScore() {
        open("nivel_1");
        for (int done = 1; done <= 4; done++) {
            press("ctrl+H");
            expectTextWith("status", "Hint: ");
            press("ctrl+H");
            expectText("count", "Moves " + done);
        }
        expectText("resultDetail", "Right on par, with 4 hints");
    }

    @Test
    void theMovesLeftAreCountedDown() {
        open("nivel_1");
        press("ctrl+M");
        expectText("left", "4 to go");
        for (int left = 3; left >= 1; left--) {
            press("ctrl+H");
            expectTextWith("status", "Hint: ");
            press("ctrl+H");
            expectText("left", left + " to go ▼ nearer");
        }
        press("ctrl+H");
        expectTextWith("status", "Hint: ");
        press("ctrl+H");
        expectTitle("✓ Level 1");
        expectText("left", "no left is showing");
    }

    @Test
    void theLockIsOpenedByKeyboard() {
        open("rodas");
        press("UP");
        expectText("status", "1000 is forbidden");
        press("LEFT UP RIGHT UP RIGHT UP UP RIGHT");
        expectText("count", "Presses 4");
        press("ctrl+R");
        winByKeyboard();
        expectTitle("✓ Wheels");
    }

    @Test
    void aNewLockTurnsByTheMouseWheelAndSaysWhenItIsImpossible() {
        open("nivel_1");
        menu("newLock");
        DialogFixture form = dialog("lockForm");
        form.textBox("forbidden").setText("1234 12x");
        click("create");
        expectTextWith("fault", "“12x”");
        form.textBox("forbidden").setText("1234");
        click("create");
        awaitFocus("board");
        robot.rotateMouseWheel(find("board", JComponent.class), 2);
        expectText("count", "Presses 2");
        press("F5");
        expectTextWith("headline", "No solution");
    }
}

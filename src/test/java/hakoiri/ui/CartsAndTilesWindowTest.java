package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.testing.Boards;
import java.awt.event.KeyEvent;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class CartsAndTilesWindowTest extends WindowTest {
    private static final String TILES = "#####/#.AB#/#EFC#/#####/goal:/#####/#ABC#/#EF.#/#####";

    @Test
    void aLengthwisePieceCannotBeDraggedSideways() {
        Level level = Boards.level("lengthwise: all/######/#AA..#/#....#/#DD..S/######");
        open(level);
        JComponent view = find("board", JComponent.class);
        drag(view, level.puzzle(), 0, 0, 1, 0);
        assertThat(position()).isEqualTo(level.puzzle().start());
        drag(view, level.puzzle(), 0, 0, 1, 1);
        expectText("status", "Piece A right");
        expectSteps(1);
    }

    @Test
    void anArrowSlidesOneTileWhateverTheSettingAndHoweverLongItIsHeld() {
        open(Boards.level(TILES));
        menu("passArrows");
        awaitFocus("board");
        press("RIGHT");
        expectText("status", "No tile can go right");
        JComponent view = find("board", JComponent.class);
        for (int id : new int[] {KeyEvent.KEY_PRESSED, KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED}) {
            GuiActionRunner.execute(
                    () -> view.dispatchEvent(new KeyEvent(view, id, 0, 0, KeyEvent.VK_LEFT, KeyEvent.CHAR_UNDEFINED)));
        }
        expectSteps(1);
        press("LEFT UP");
        expect(() -> app.model().level().board().game().isWon(), true);
    }

    @Test
    void aClickOrADragSlidesAllTheTilesUpToTheGap() {
        Level level = Boards.level(TILES);
        open(level);
        JComponent view = find("board", JComponent.class);
        robot.click(view, middleOf(view, level.puzzle(), 1, 2));
        robot.click(view, middleOf(view, level.puzzle(), 0, 0));
        drag(view, level.puzzle(), 0, 1, 0, 0, 0, 1);
        drag(view, level.puzzle(), 0, 1, 0, 2);
        assertThat(position()).isEqualTo(level.puzzle().start());
        robot.click(view, middleOf(view, level.puzzle(), 0, 2));
        expectSteps(2);
        press("ctrl+Z");
        expectSteps(0);
        robot.click(view, middleOf(view, level.puzzle(), 1, 0));
        drag(view, level.puzzle(), 1, 2, 1, 1);
        expectSteps(3);
        drag(view, level.puzzle(), 1, 0, 1, 1);
        expectSteps(1);
    }

    @Test
    void theEditorSetsBothRules() {
        open("nivel_1");
        press("ctrl+N");
        awaitFocus("canvas");
        dialog("editor").checkBox("goalsByShape").requireDisabled();
        dialog("editor").textBox("notation").setText("#####\n#AA.#\n#B.C#\n#####\ngoal:\n#####\n#..B#\n#...#\n#####");
        click("tool.lengthwise");
        awaitFocus("canvas");
        press("SPACE");
        expectTextWith("notation", "lengthwise: A");
        click("goalsByShape");
        expectTextWith("notation", "lengthwise: A\ngoal-by: shape");
        press("ctrl+Z");
        JCheckBox byShape = find("goalsByShape", JCheckBox.class);
        expect(byShape::isSelected, false);
    }

    @Test
    void theEditorsTestPlayObeysTheSettingForArrows() {
        open("nivel_1");
        menu("passArrows");
        awaitFocus("board");
        press("ctrl+N");
        awaitFocus("canvas");
        dialog("editor").textBox("notation").setText("######\n#DI..#\n####S#");
        press("F5");
        awaitFocus("board");
        press("RIGHT");
        robot.waitForIdle();
        expectTextWith("advice", "Testing: 0 moves");
        press("I RIGHT");
        expectTextWith("advice", "Testing: 1 move");
    }

    @Test
    void aFifteenPuzzleIsReviewedThoughItCannotBeMapped() {
        open(Boards.level("5 1 2 3/9 6 7 4/13 10 11 8/14 15 12 0"));
        awaitFocus("board");
        press("DOWN");
        expectSteps(1);
        press("F4");
        expectTextWith("review.summary", "2 steps lost, in 1 detour");
    }
}

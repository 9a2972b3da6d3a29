package hakoiri.ui;

import hakoiri.level.Level;
import hakoiri.puzzle.Position;
import hakoiri.testing.Boards;
import javax.swing.JComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The keyboard is scored as fairly as the mouse. */
class KeyboardTest extends WindowTest {
    private static final String ROOM = "######/#D..A#/#....#/#....#/####S#";

    @Test
    void aStepStraightBackCostsNothing() {
        open("nivel_4");
        press("A LEFT");
        expectText("count", "Moves 1");
        press("RIGHT");
        expectText("count", "Moves 0");
        expectText("status", "Piece A right: taken back");
    }

    @ParameterizedTest
    @ValueSource(strings = {"moves", "slides", "steps"})
    void aPieceThatComesRoundToWhereItBeganHasMadeNoMove(String metric) {
        open(Boards.level("metric: " + metric + "/" + ROOM));
        press("A DOWN D RIGHT DOWN LEFT");
        expectSteps(4);
        press("UP");
        expectSteps(1);
        press("ctrl+Z");
        expect(this::board, read(() -> app.model().level().board().puzzle().start()));
    }

    private Position board() {
        return app.model().level().board().position();
    }

    @Test
    void aKeyTakesBackPartOfADragAndADragTakesBackKeys() {
        Level level = Boards.level(ROOM);
        open(level);
        JComponent view = find("board", JComponent.class);
        drag(view, level.puzzle(), 0, 0, 0, 2);
        expectSteps(2);
        press("LEFT");
        expectSteps(1);
        drag(view, level.puzzle(), 0, 1, 0, 0);
        expectText("count", "Moves 0");
    }

    @Test
    void aWheelTurnedBackCostsNothing() {
        open("rodas");
        press("LEFT UP");
        expectText("count", "Presses 1");
        press("DOWN");
        expectText("count", "Presses 0");
    }

    @ParameterizedTest
    @CsvSource({"moves, 1", "slides, 3", "steps, 4"})
    void undoAndRedoTakeAWholeMoveInTheLevelsMetric(String metric, int stepsLeft) {
        open(Boards.level("metric: " + metric + "/" + ROOM));
        press("A DOWN D RIGHT RIGHT DOWN DOWN");
        expectSteps(5);
        press("ctrl+Z");
        expectSteps(stepsLeft);
        press("ctrl+Y");
        expectSteps(5);
    }

    @Test
    void aPieceThatWasJustChosenIsNotPassedOver() {
        Level level = Boards.shipped("nivel_2");
        open(level);
        press("D RIGHT");
        expectText("status", "Maiden cannot go right");
        JComponent view = find("board", JComponent.class);
        robot.click(view, middleOf(view, level.puzzle(), 0, 0));
        press("RIGHT");
        expectText("status", "Piece A cannot go right");
        expectSteps(0);
        press("RIGHT");
        expectText("status", "Piece C right");
    }

    @Test
    void aStoredGameKeepsItsCount() {
        open("labirinto");
        playAsStored("RLR");
        GuiActionRunner.execute(app::close);
        open("labirinto");
        expectText("count", "Steps 3");
    }
}

package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.draw.lock.LockPainter;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.testing.Boards;
import hakoiri.ui.board.BoardModel;
import hakoiri.wheels.Lock;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class SteeringTest extends WindowTest {
    private BoardModel board() {
        return app.model().level().board();
    }

    @Test
    void theTraditionalLayoutIsWonInAtMost140Keys() {
        Level level = Boards.shipped("hakoiri_musume");
        Puzzle puzzle = level.puzzle();
        open(level);
        int keys = 0;
        for (Step step : Boards.solution(level).steps()) {
            Position before = position();
            List<Integer> able = IntStream.range(0, before.pieces())
                    .filter(piece -> puzzle.step(before, new Step(piece, step.direction()))
                            .isPresent())
                    .boxed()
                    .toList();
            if (read(() -> board().selected()) != step.piece() && able.size() > 1) {
                String name = puzzle.wording().nameOf(step.piece());
                press(name.equals("I") ? Integer.toString(puzzle.wording().ordinalOf(step.piece())) : name);
                expect(() -> board().selected(), step.piece());
                keys++;
            }
            press(step.direction().name());
            expect(() -> board().position(), puzzle.step(before, step).orElseThrow());
            keys++;
        }
        expectText("resultDetail", "Right on par, unaided");
        assertThat(keys).isLessThanOrEqualTo(140);
    }

    @Test
    void anArrowThatSeveralPiecesCouldFollowMarksThemAndMovesNothing() {
        open(Boards.level("#####/#DII#/##..#/###S#"));
        press("DOWN");
        expectTextWith("status", " can go down: type its letter or number");
        assertThat(read(() -> board().candidates())).hasSize(2);
        expectSteps(0);
        press("2 DOWN");
        expectText("status", "Brother 2 down");
        assertThat(read(() -> board().candidates())).isEmpty();
    }

    @Test
    void aHeldKeyNeverPassesToAnotherPieceAndTheSettingStopsAllPassing() {
        open(Boards.level("######/#DI..#/####S#"));
        JComponent view = find("board", JComponent.class);
        for (int repeat = 0; repeat < 4; repeat++) {
            GuiActionRunner.execute(() -> view.dispatchEvent(
                    new KeyEvent(view, KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_RIGHT, KeyEvent.CHAR_UNDEFINED)));
        }
        expectText("status", "Brother cannot go right");
        expectSteps(2);
        GuiActionRunner.execute(() -> view.dispatchEvent(
                new KeyEvent(view, KeyEvent.KEY_RELEASED, 0, 0, KeyEvent.VK_RIGHT, KeyEvent.CHAR_UNDEFINED)));
        press("RIGHT");
        expectText("status", "Maiden right");
        menu("passArrows");
        awaitFocus("board");
        press("I RIGHT");
        expectText("status", "Brother cannot go right");
    }

    @Test
    void aClickOnAFreeCellTakesTheSelectedPieceThere() {
        Level level = Boards.shipped("labirinto");
        open(level);
        JComponent view = find("board", JComponent.class);
        robot.click(view, middleOf(view, level.puzzle(), 3, 3));
        expectText("count", "Steps 6");
    }

    @Test
    void aWheelIsDragged() {
        Lock lock = new Lock(0, 9999, new BitSet());
        open(new Level("Free", "", Metric.STEPS, OptionalInt.empty(), lock));
        JComponent view = find("board", JComponent.class);
        AffineTransform fit = read(() -> new LockPainter(lock).fit(view.getSize(), 1));
        Rectangle2D wheel = LockPainter.wheel(1);
        robot.pressMouse(
                view, (Point) fit.transform(new Point2D.Double(wheel.getCenterX(), wheel.getCenterY()), new Point()));
        robot.moveMouse(view, (Point) fit.transform(
                new Point2D.Double(wheel.getCenterX(), wheel.getCenterY() + 2 * LockPainter.DIGIT_PITCH), new Point()));
        robot.releaseMouseButtons();
        expect(() -> Lock.numberOf(board().position()), 200);
        expectText("count", "Presses 2");
    }

    @Test
    void theCandidatesAreNamedAndAHintReplacesTheirArrows() {
        open("nivel_1");
        press("DOWN");
        expectText("status", "B or I can go down: type its letter or number");
        press("ctrl+H");
        expect(() -> app.model().level().board().hint().isPresent(), true);
        assertThat(read(() -> app.model().level().board().candidates())).isEmpty();
    }
}

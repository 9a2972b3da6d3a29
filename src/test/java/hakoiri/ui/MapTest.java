package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.map.MapViewport;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.testing.Boards;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.settings.Pane;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class MapTest extends WindowTest {
    private OpenLevel level() {
        return app.model().level();
    }

    private BoardMap showMap() {
        press("ctrl+3");
        expect(() -> level().map().map().isPresent() && !level().map().isBusy(), true);
        return read(() -> level().map().map().orElseThrow());
    }

    /** Where a board is while the whole map is in view. */
    private static Point pixelOf(JComponent canvas, BoardMap map, int board) {
        Point2D at =
                read(() -> MapViewport.fit(map, canvas.getWidth(), canvas.getHeight(), UIScale.getUserScaleFactor())
                        .pointOf(map, board));
        return new Point((int) at.getX(), (int) at.getY());
    }

    private Optional<Position> preview() {
        return level().board().preview().map(BoardModel.Preview::position);
    }

    @Test
    void pointingPreviewsABoardAndItsButtonPlaysFromThere() {
        open("nivel_4");
        BoardMap map = showMap();
        JComponent canvas = find("map", JComponent.class);
        int board = map.shortestWay()[4];
        Position there = map.stepsTo(board).after(4);
        robot.moveMouse(canvas, pixelOf(canvas, map, board));
        expect(this::preview, Optional.of(there));
        robot.moveMouse(find("status", JComponent.class));
        expect(this::preview, Optional.empty());

        robot.click(canvas, pixelOf(canvas, map, board));
        click("map.playHere");
        expect(() -> level().board().position(), there);
        assertThat(read(() -> level().map().trail())).isEqualTo(Arrays.copyOf(map.shortestWay(), 5));
    }

    @Test
    void theKeysZoomFitSelectAndPlay() {
        open(Boards.level("########/#D.....S/#A######/########"));
        BoardMap map = showMap();
        JComponent canvas = find("map", JComponent.class);
        Point win = pixelOf(canvas, map, map.graph().nearestWin());
        robot.click(canvas, new Point(5, 5));
        awaitFocus("map");
        press("MINUS MINUS");
        robot.moveMouse(canvas, win);
        robot.waitForIdle();
        assertThat(read(this::preview)).isEmpty();
        press("HOME");
        robot.moveMouse(canvas, new Point(win.x + 1, win.y));
        expect(() -> preview().map(level().board().puzzle()::isWon), Optional.of(true));

        int next = map.neighbourTowards(map.neighbourTowards(BoardGraph.START, Direction.RIGHT), Direction.RIGHT);
        assertThat(next).isNotEqualTo(BoardGraph.START);
        press("shift+RIGHT shift+RIGHT ENTER");
        expect(() -> level().board().game().counts().steps(), map.stepsTo(next).length());
        awaitFocus("board");
    }

    @Test
    void stopEndsTheMappingAndAButtonBeginsItAgain() {
        open("pennant");
        GuiActionRunner.execute(() -> {
            app.model().show(Pane.MAP);
            level().stop();
        });
        expectText("status", "Mapping stopped");
        click("map.draw");
        expect(() -> level().map().map().map(BoardMap::size), Optional.of(1398));
    }
}

package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.Cell;
import hakoiri.draw.map.MapViewport;
import hakoiri.draw.maze.CellLook;
import hakoiri.ui.map.MazeCanvas;
import java.awt.Point;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;

class MazeTest extends WindowTest {
    private List<Cell> cells(MazeCanvas canvas, CellLook look) {
        return canvas.scene().marks().entrySet().stream()
                .filter(mark -> mark.getValue().look() == look)
                .map(Map.Entry::getKey)
                .toList();
    }

    @Test
    void theMazeFollowsTheStepsAndAClickSelectsACellsBoard() {
        open("labirintos:2");
        press("ctrl+4");
        MazeCanvas canvas = find("maze", MazeCanvas.class);
        assertThat(read(() -> app.model().level().map().isBusy()
                        || app.model().level().map().map().isPresent()))
                .isFalse();
        press("F7 F7");
        expect(() -> cells(canvas, CellLook.EXPANDING), List.of(new Cell(2, 0)));
        press("shift+F7");
        expect(() -> cells(canvas, CellLook.WAITING), List.of(new Cell(2, 0), new Cell(3, 1), new Cell(4, 0)));
        JComponent strip = find("mazeFrontier", JComponent.class);
        expect(() -> strip.getAccessibleContext().getAccessibleDescription(), "g = 1, g = 1, g = 1");

        MapViewport view = read(canvas::viewport);
        robot.click(canvas, new Point((int) view.screenX(1.5), (int) view.screenY(3.5)));
        expect(() -> canvas.scene().path(), List.of(new Cell(3, 0), new Cell(3, 1)));
        awaitFocus("maze");
        press("ctrl+C");
        expectTextWith("status", "opied");
        press("ENTER");
        expectSteps(1);
    }
}

package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.Cell;
import hakoiri.draw.map.MapViewport;
import hakoiri.draw.maze.CellLook;
import hakoiri.level.Level;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.PartialSearch;
import hakoiri.testing.Boards;
import hakoiri.ui.map.MazeCanvas;
import java.awt.Point;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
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
    void theMazeFollowsTheStepsAndShiftWithAnArrowSelectsACellsBoard() {
        open("labirintos:2");
        press("ctrl+3");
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

        awaitFocus("maze");
        press("shift+RIGHT");
        expect(() -> canvas.scene().path(), List.of(new Cell(3, 0), new Cell(3, 1)));
        awaitFocus("maze");
        press("ctrl+C");
        expectTextWith("status", "opied");
        press("ENTER");
        expectSteps(1);
    }

    private static Point middleOf(MazeCanvas canvas, int row, int column) {
        MapViewport view = read(canvas::viewport);
        return new Point((int) view.screenX(column + 0.5), (int) view.screenY(row + 0.5));
    }

    /** Each node of a tree as its board, its parent and its turn. */
    private static List<String> traceOf(BoardTree tree) {
        return IntStream.range(0, tree.nodes().size())
                .mapToObj(node -> tree.item(node).position().placeOf(0) + " "
                        + tree.nodes().parent(node) + " " + tree.nodes().turn(node))
                .toList();
    }

    private void expectTheTraceOfAFreshSearch(String maze, int steps) {
        Plan plan = Plan.of(Boards.level("metric: steps\n" + maze).problem(), Algorithm.BFS, true);
        BoardTree fresh = new PartialSearch(plan, new SearchControl())
                .afterSteps(steps)
                .result()
                .orElseThrow()
                .tree();
        expect(() -> app.model().level().search().tree().map(MazeTest::traceOf), Optional.of(traceOf(fresh)));
        expectText("expanded", Integer.toString(steps));
    }

    @Test
    void aChangeInTheMiddleOfASearchGivesTheTraceOfAFreshSearchOfThatMaze() {
        Level level = Boards.level("metric: steps\n#######/#.....#/#D.#..S/#.....#/#######");
        open(level);
        press("ctrl+3 F7 F7 F7 F7");
        expectText("expanded", "4");

        MazeCanvas first = find("maze", MazeCanvas.class);
        robot.click(first, middleOf(first, 1, 1));
        expectTheTraceOfAFreshSearch("#######/#.....#/#D##..S/#.....#/#######", 4);
        press("F7");
        expectTheTraceOfAFreshSearch("#######/#.....#/#D##..S/#.....#/#######", 5);

        MazeCanvas second = find("maze", MazeCanvas.class);
        robot.pressMouse(second, middleOf(second, 1, 0));
        robot.moveMouse(second, middleOf(second, 0, 0));
        robot.releaseMouseButtons();
        expectTheTraceOfAFreshSearch("#######/#D....#/#.##..S/#.....#/#######", 5);
        assertThat(read(() -> app.model().recentLevels()))
                .extracting(Level::fingerprint)
                .containsExactly(level.fingerprint());

        click("restoreMaze");
        expectTheTraceOfAFreshSearch("#######/#.....#/#D.#..S/#.....#/#######", 5);
    }

    @Test
    void theEditorTakesTheScratchCopy() {
        open("labirintos:1");
        press("ctrl+3");
        MazeCanvas canvas = find("maze", MazeCanvas.class);
        robot.click(canvas, middleOf(canvas, 0, 0));
        expectTitle("Open field (scratch copy)");
        String copy = read(() -> app.model().level().board().game().level().fingerprint());
        click("keepMaze");
        dialog("editor").button("save").click();
        expect(() -> app.model().store().library().items().size(), 1);
        assertThat(read(() ->
                        app.model().store().library().items().get(0).read().fingerprint()))
                .isEqualTo(copy);
    }
}

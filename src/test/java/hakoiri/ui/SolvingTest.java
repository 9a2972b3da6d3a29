package hakoiri.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Position;
import hakoiri.solve.tree.BoardTree;
import hakoiri.testing.Boards;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JList;
import org.junit.jupiter.api.Test;

class SolvingTest extends WindowTest {
    @Test
    void theSolutionPlaysStepsBothWaysAndLetsThePlayerTakeOver() {
        open("nivel_4");
        press("shift+F5");
        expectText("headline", "Shortest solution: 8 moves");
        press("ctrl+RIGHT ctrl+RIGHT ctrl+LEFT");
        expectText("units", "Moves 1");
        press("B LEFT C LEFT F UP");
        find("astray", JComponent.class);
        press("SPACE");
        expectTitle("✓ Level 4");
        expectTextWith("resultDetail", "with the solver");
    }

    @Test
    void theAssignmentsBoardIsSolvedAndTheEndOfItsTreeIsInView() {
        open("familia");
        press("F5");
        expectText("headline", "Shortest solution: 133 moves");
        press("ctrl+5");
        press("ctrl+G");
        expectTextWith("banner.detail", "depth 133");
        JList<?> tree = find("tree", JList.class);
        expect(
                () -> tree.getFirstVisibleIndex() <= tree.getSelectedIndex()
                        && tree.getSelectedIndex() <= tree.getLastVisibleIndex(),
                true);
    }

    @Test
    void theTreeOfEveryBoardOfTheAssignmentOpensAtTheEndOfItsSolution() {
        open(Boards.level("metric: steps\n" + LevelWriter.write(Boards.shipped("familia"))));
        press("ctrl+shift+F5");
        expectText("headline", "Shortest solution: 182 steps");
        expectText("held", "2,613,742");
        press("ctrl+G");
        expectTextWith("banner.detail", "depth 182");
        awaitFocus("diagram");
        press("DOWN");
        expectTextWith("banner.detail", "depth 183");
    }

    @Test
    void escapeOrAMoveStopsASearch() {
        open(Boards.level(Boards.ENDLESS));
        press("F5");
        expectTextWith("headline", "Searching at depth");
        press("ESCAPE");
        expectText("headline", "Search stopped");
        press("shift+F5");
        expectTextWith("headline", "Searching at limit");
        press("RIGHT");
        expectText("headline", "Search stopped");
        expectText("steps", "Steps 1");
    }

    @Test
    void theTreeExpandsPreviewsJumpsAndTakesTheGameThere() {
        open(Boards.level(LevelWriter.write(Boards.shipped("nivel_2")).replace("par: 5", "metric: steps\npar: 99")));
        Position start = position();
        press("F5");
        expectText("par", "Par 7 steps");
        press("ctrl+5 ctrl+B");
        awaitFocus("tree");
        JList<?> tree = find("tree", JList.class);
        expect(tree::getSelectedIndex, 0);
        int rows = read(() -> tree.getModel().getSize());
        press("DOWN RIGHT");
        expect(tree::getSelectedIndex, 1);
        expect(() -> tree.getModel().getSize() > rows, true);
        expectTextWith("banner.detail", "depth 1");
        assertThat(position()).isEqualTo(start);
        String id = read(() ->
                app.model().level().board().puzzle().ids().idOf(selected(tree).position()));
        for (int downs = 0; downs < 9 && !read(() -> selected(tree).isRepeat()); downs++) {
            int row = read(tree::getSelectedIndex);
            press("DOWN");
            expect(tree::getSelectedIndex, row + 1);
        }
        press("ENTER");
        expect(tree::getSelectedIndex, 0);
        press("ctrl+F");
        awaitFocus("id");
        robot.enterText(id.toLowerCase(Locale.ROOT));
        press("ENTER");
        expect(tree::getSelectedIndex, 1);
        click("playHere");
        expectText("steps", "Steps 1");
        press("ctrl+Z");
        expect(() -> app.model().level().board().position(), start);
    }

    @Test
    void deepeningTellsItsLastRoundAndIsComparedWithBreadthFirst() {
        open("labirinto");
        press("shift+F5");
        expectTextWith("detail", "Limit 11: 13 expanded, 1 new");
        press("ctrl+3");
        click("runComparison");
        expectText("bfs.held", "15");
        expectText("iddfs.held", "15");
    }

    @Test
    void theTreeIsExportedAsTheCommandPrintsIt() {
        open("nivel_2");
        press("F5");
        expectTextWith("headline", "5 moves");
        menu("exportTree");
        dialog("export").comboBox("format").selectItem(1);
        click("saveAs");
        chooseFile(home.resolve("tree.dot"));
        expectTextWith("status", "Saved as");
        assertThat(home.resolve("tree.dot"))
                .content(UTF_8)
                .startsWith("digraph tree {")
                .contains("b0 -> b1");
    }

    private static BoardTree.Item selected(JList<?> tree) {
        return (BoardTree.Item) tree.getSelectedValue();
    }
}

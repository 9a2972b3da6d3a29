package hakoiri.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Position;
import hakoiri.solve.Algorithm;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.TreeWriter;
import hakoiri.testing.Boards;
import hakoiri.text.Language;
import hakoiri.text.Text;
import hakoiri.ui.search.TreeSelection;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JSpinner;
import javax.swing.JTree;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class SolvingTest extends WindowTest {
    @Test
    void theSolutionPlaysStepsBothWaysAndLetsThePlayerTakeOver() {
        open("nivel_4");
        press("shift+F5");
        expectText("headline", "Shortest solution: 8 moves");
        press("ctrl+RIGHT ctrl+RIGHT ctrl+LEFT");
        expectText("count", "Moves 1");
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
        JTree tree = find("tree", JTree.class);
        expect(() -> showsSelection(tree), true);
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
        expectSteps(1);
    }

    @Test
    void theTreeExpandsPreviewsJumpsAndTakesTheGameThere() {
        open(Boards.level(LevelWriter.write(Boards.shipped("nivel_2")).replace("par: 5", "metric: steps\npar: 99")));
        Position start = position();
        press("F5");
        expectText("par", "Par 7 steps");
        press("ctrl+5 ctrl+B");
        awaitFocus("tree");
        JTree tree = find("tree", JTree.class);
        expect(tree::getMinSelectionRow, 0);
        int rows = read(() -> tree.getRowCount());
        press("DOWN RIGHT");
        expect(tree::getMinSelectionRow, 1);
        expect(() -> tree.getRowCount() > rows, true);
        expectTextWith("banner.detail", "depth 1");
        assertThat(position()).isEqualTo(start);
        String id = read(() ->
                app.model().level().board().puzzle().ids().idOf(selected(tree).position()));
        for (int downs = 0; downs < 9 && !read(() -> selected(tree).isRepeat()); downs++) {
            int row = read(tree::getMinSelectionRow);
            press("DOWN");
            expect(tree::getMinSelectionRow, row + 1);
        }
        press("ENTER");
        expect(tree::getMinSelectionRow, 0);
        press("ctrl+F");
        dialog("findId");
        robot.enterText(id.toLowerCase(Locale.ROOT));
        press("ENTER");
        expect(tree::getMinSelectionRow, 1);
        option("playHere");
        expectSteps(1);
        press("ctrl+Z");
        expect(() -> app.model().level().board().position(), start);
    }

    @Test
    void deepeningTellsItsLastRoundAndIsComparedWithBreadthFirst() {
        open("labirinto");
        press("shift+F5");
        expectTextWith("detail", "Limit 11: 13 expanded, 26 generated");
        press("ctrl+4");
        click("runComparison");
        expectText("bfs.held", "15");
        expectText("iddfs.noVisited.length", "11");
    }

    @Test
    void theListReachesTheEndOfADepthFirstSolutionAndClimbsFromThere() {
        open("hakoiri_musume");
        GuiActionRunner.execute(() -> app.model().level().search().solve(Algorithm.DFS));
        expect(() -> app.model().level().search().solution().isPresent(), true);
        int depth =
                read(() -> app.model().level().search().solution().orElseThrow().length());
        assertThat(depth).isGreaterThan(1000);
        press("ctrl+5 ctrl+G");
        JTree tree = find("tree", JTree.class);
        expect(() -> showsSelection(tree), true);
        expect(() -> selected(tree).depth(), depth);
        int top = read(() -> depth + 1 - tree.getSelectionPath().getPathCount());
        press("HOME");
        expect(() -> showsSelection(tree) && selected(tree).depth() == top, true);
        press("UP");
        expect(() -> selected(tree).depth() <= top && tree.getMinSelectionRow() > 0, true);
    }

    @Test
    void aTreeInDotIsTheSameInEveryLanguage() throws IOException {
        Level level = Boards.shipped("nivel_2");
        open(targetOf(level), "pt_BR");
        press("F5");
        expectTextWith("headline", "5 ");
        menu("export");
        DialogFixture dialog = dialog("export");
        dialog.radioButton("picture.tree").click();
        JComboBox<?> format = dialog.comboBox("format").target();
        GuiActionRunner.execute(() -> format.setSelectedIndex(3));
        JSpinner depth = dialog.spinner().target();
        GuiActionRunner.execute(() -> depth.setValue(2));
        click("saveAs");
        chooseFile(home.resolve("tree.dot"));
        expectTextWith("status", "tree.dot");
        expect(() -> Files.exists(home.resolve("tree.dot")), true);
        StringBuilder english = new StringBuilder();
        new TreeWriter(
                        read(() -> app.model().level().search().tree().orElseThrow()),
                        new Text(Language.ENGLISH),
                        english)
                .write(level.title(), 2, TreeWriter.Syntax.DOT);
        assertThat(home.resolve("tree.dot")).content(UTF_8).contains("b0 -> b1").isEqualTo(english.toString());
    }

    private BoardTree.Item selected(JTree tree) {
        return ((TreeSelection) tree.getLastSelectedPathComponent())
                .itemIn(app.model().level().search().tree().orElseThrow());
    }

    private static boolean showsSelection(JTree tree) {
        return !tree.isSelectionEmpty() && tree.getVisibleRect().contains(tree.getPathBounds(tree.getSelectionPath()));
    }
}

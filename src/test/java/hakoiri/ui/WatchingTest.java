package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.draw.tree.TreeCamera;
import hakoiri.level.LevelWriter;
import hakoiri.testing.Boards;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.tree.TreeProbe;
import java.awt.Point;
import java.lang.ref.WeakReference;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleState;
import javax.swing.JComponent;
import javax.swing.JTree;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class WatchingTest extends WindowTest {
    private void expectDescription(String name, String expected) {
        JComponent view = find(name, JComponent.class);
        expect(() -> view.getAccessibleContext().getAccessibleDescription(), expected);
    }

    @Test
    void aSearchIsSteppedBothWaysWithItsSentenceFrontierAndCode() {
        open(Boards.level("metric: steps\n" + LevelWriter.write(Boards.shipped("familia"))));
        press("F7 F7 F7 F7 F7");
        expectText("status", "Took #4 from the queue: 2 new, 1 seen before. 8 are waiting.");
        expectText("frontier.heading", "Queue: 8 waiting, next on the left");
        expectDescription("frontier", "#5 #6 #7 #8 #9 #10 #11 #12");
        expectDescription("pseudocode", "add it to the frontier");
        expectText("held", "13");
        for (String expanded : List.of("4", "3", "2")) {
            press("shift+F7");
            expectText("expanded", expanded);
        }
        expectText("status", "Took #1 from the queue: nothing new, 1 seen before. 2 are waiting.");
        expectDescription("pseudocode", "if it was found before, skip it");
        press("F8");
        expectText("expanded", "4");
        press("ctrl+F7");
        expectDescription("frontier", "#0");
    }

    @Test
    void aBoardWithThousandsOfMovesCanBeWatchedListedAndStopped() {
        open(Boards.level(Boards.halfFull(24)));
        press("ctrl+2");
        option("metric.moves");
        press("F7");
        expectText("held", "6,913");
        press("F5 ctrl+5");
        JTree list = find("tree", JTree.class);
        expect(list::getRowCount, 6913);
        awaitFocus("tree");
        press("END");
        expectTextWith("banner.detail", "#6912 · depth 1");
        press("ESCAPE");
        expect(() -> app.model().level().search().isRunning(), false);
    }

    @Test
    void theListFollowsEachStepAndIsATreeToAScreenReader() {
        open("nivel_2");
        press("ctrl+5 F7");
        expectText("expanded", "1");
        JTree list = find("tree", JTree.class);
        int rows = read(list::getRowCount);
        press("F7");
        expect(list::getMinSelectionRow, 1);
        expect(() -> list.isExpanded(1) && list.getRowCount() > rows, true);
        AccessibleContext start =
                read(() -> list.getAccessibleContext().getAccessibleChild(0).getAccessibleContext());
        assertThat(read(start::getAccessibleName)).startsWith("#0 · Start · depth 0");
        assertThat(read(start::getAccessibleChildrenCount)).isEqualTo(rows - 1);
        assertThat(read(start::getAccessibleStateSet).toArray()).contains(AccessibleState.EXPANDED);
        press("ENTER");
        expect(list::getRowCount, rows);
    }

    @Test
    void hiddenViewsLetGoOfADiscardedTree() {
        open("nivel_2");
        press("F7 F7");
        expectText("expanded", "2");
        WeakReference<Object> tree = new WeakReference<>(
                read(() -> app.model().level().search().tree().orElseThrow().nodes()));
        press("ctrl+5 ctrl+3");
        expect(() -> app.model().level().map().map().isPresent(), true);
        robot.waitForIdle();
        GuiActionRunner.execute(() -> app.model().show(Pane.BOARD));
        press("shift+F5");
        expectTextWith("detail", "Limit");
        expect(
                () -> {
                    System.gc();
                    return tree.refersTo(null);
                },
                true);
    }

    @Test
    void choosingAnAlgorithmStartsNothingAndRunGoesToTheEnd() {
        open("nivel_2");
        press("ctrl+2");
        window.comboBox("algorithm").selectItem("Iterative deepening");
        awaitFocus("diagram");
        expectText("frontier.heading", "Stack");
        assertThat(read(() -> app.model().level().search().run())).isEmpty();
        press("F8");
        expectText("frontier.heading", "Limit 1 · Stack: empty");
        GuiActionRunner.execute(() -> app.model().level().stepper().setSpeed(6));
        press("SPACE");
        expectText("headline", "Shortest solution: 7 steps");
        expectTextWith("banner.detail", "depth 7");
    }

    @Test
    void theTreeIsZoomedPannedAndWalkedAndTheGameGoesThere() {
        open("nivel_2");
        press("F7 F7 F7");
        expectText("expanded", "3");
        JComponent diagram = find("diagram", JComponent.class);
        expect(() -> TreeProbe.isShown(diagram, 3), true);
        robot.click(diagram, read(() -> TreeProbe.middleOf(diagram, 3)));
        expectTextWith("banner.detail", "#3 · depth 2");
        press("RIGHT RIGHT");
        expectTextWith("banner.detail", "#5 · depth 2");
        press("UP DOWN ENTER");
        expectTextWith("banner.detail", "#0 · depth 0");

        press("HOME");
        TreeCamera whole = read(() -> TreeProbe.camera(diagram));
        robot.rotateMouseWheel(diagram, -3);
        expect(() -> TreeProbe.camera(diagram).columnWidth() > whole.columnWidth(), true);
        double column = read(() -> TreeProbe.camera(diagram).column());
        robot.pressMouse(diagram, new Point(200, 20));
        robot.moveMouse(diagram, new Point(120, 20));
        robot.releaseMouseButtons();
        expect(() -> TreeProbe.camera(diagram).column() > column, true);
        press("HOME");
        expect(() -> TreeProbe.camera(diagram), whole);

        press("ctrl+F");
        dialog("findId").textBox("findId.text").setText("#4");
        press("ENTER");
        expectTextWith("banner.detail", "#4 · depth 2");
        awaitFocus("diagram");
        press("ctrl+ENTER");
        expectText("count", "Moves 2");
    }

    @Test
    void aTreeCountsStepsAndASolutionCountsAsTheLevelDoes() {
        open("familia");
        press("F7");
        expectText("frontier.heading", "Queue: 3 waiting, next on the left");

        GuiActionRunner.execute(() -> app.model().open(Boards.shipped("nivel_1")));
        awaitFocus("diagram");
        press("F5");
        expectText("headline", "Shortest solution: 4 moves");
        JComponent strip = find("frontier", JComponent.class);
        expect(() -> strip.getAccessibleContext().getAccessibleDescription().startsWith("Start "), true);
    }

    @Test
    void theBoardOnShowExplainsItsEstimate() {
        open(Boards.level("goal: gap-first/7 2 4/5 0 6/8 3 1"));
        press("ctrl+2");
        window.comboBox("algorithm").selectItem("A\\*");
        expectText("h", "h = 18: the sum of the distances on the pieces");
        option("heuristic.misplaced");
        press("F7 F7");
        expectTextWith("h", "pieces are out of place");
        expectTextWith("f", "f = g + h = 1 + ");
        expectText("admissible", "h never overestimates");
        option("weight.2.0");
        expectText("h", "h = 2 × 8 = 16: 8 pieces are out of place");
        expectText("admissible", "h may overestimate");
    }

    @Test
    void aWeightedEstimateShowsItsRounding() {
        open("labirintos:2");
        press("ctrl+2");
        window.comboBox("algorithm").selectItem("A\\*");
        option("weight.1.5");
        expectTextWith("h", "h = 1.5 × 11 = 16.5, rounded down to 16");
    }

    @Test
    void theTreeOfEveryBoardDoesNotEndOnThereIsNoSolution() {
        open("licao:1");
        press("ctrl+shift+F5");
        expectText("expanded", "16");
        expectDescription("pseudocode", "every board has been found");
    }
}

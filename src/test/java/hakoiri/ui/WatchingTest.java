package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.draw.tree.TreeCamera;
import hakoiri.level.LevelWriter;
import hakoiri.testing.Boards;
import hakoiri.ui.tree.TreeProbe;
import java.awt.Point;
import javax.swing.JComponent;
import javax.swing.JList;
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
        press("shift+F7 shift+F7 shift+F7");
        expectText("status", "Took #1 from the queue: nothing new, 1 seen before. 2 are waiting.");
        expectDescription("pseudocode", "if it was seen, skip it");
        press("F8");
        expectText("expanded", "4");
        press("ctrl+F7");
        expectDescription("frontier", "#0");
    }

    @Test
    void aBoardWithThousandsOfMovesCanBeWatchedListedAndStopped() {
        open(Boards.level(Boards.halfFull(24)));
        press("F7");
        expectText("held", "6,913");
        press("F5 ctrl+5");
        JList<?> list = find("tree", JList.class);
        expect(() -> list.getModel().getSize(), 1001);
        press("ESCAPE");
        expect(() -> app.model().level().search().isRunning(), false);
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
        expectText("headline", "Shortest solution: 5 moves");
        expectTextWith("banner.detail", "depth 5");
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
        expectTextWith("banner.detail", "#1 · depth 1");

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
        awaitFocus("id");
        window.textBox("id").setText("#4");
        press("ENTER");
        expectTextWith("banner.detail", "#4 · depth 2");
        press("ctrl+ENTER");
        expectText("units", "Moves 2");
    }
}

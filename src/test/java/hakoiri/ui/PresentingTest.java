package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.tree.TreeCamera;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.testing.Boards;
import hakoiri.ui.kit.Zoom;
import hakoiri.ui.search.PseudocodeView;
import hakoiri.ui.search.TreeSelection;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.tree.TreeProbe;
import java.awt.Dimension;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.swing.JComponent;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a teacher does in front of a class: compare, enlarge, and take pictures away. */
class PresentingTest extends WindowTest {
    @AfterEach
    void resetZoom() {
        read(() -> Zoom.apply(Zoom.NORMAL));
    }

    private void show(Pane pane) {
        GuiActionRunner.execute(() -> app.model().show(pane));
    }

    private void solve() {
        press("F5");
        expect(() -> app.model().level().search().solution().isPresent(), true);
    }

    private static Object clipboard(DataFlavor flavor) throws Exception {
        Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
        return clipboard.isDataFlavorAvailable(flavor) ? clipboard.getData(flavor) : "";
    }

    @Test
    void theTableFillsInForTheTickedRows() {
        open("licao:1");
        show(Pane.COMPARE);
        click("greedy.blockers.ticked");
        click("runComparison");
        expectText("idastar.blockers.noVisited.verdict", "✓ Guaranteed");
        expectText("bfs.length", "4");
        expectText("dfs.verdict", "✗ No");
        expectText("greedy.blockers.verdict", "–");
    }

    @Test
    void twoChosenRowsStepTogether() {
        open("labirintos:4");
        press("ctrl+4");
        click("greedy.manhattan.chosen");
        click("astar.manhattan.chosen");
        Callable<List<Long>> steps = () -> app.model().level().pair().searches().stream()
                .map(search -> search.snapshot().map(SearchSnapshot::step).orElse(-1L))
                .toList();
        press("F7 F7 F7");
        expect(steps, List.of(3L, 3L));
        GuiActionRunner.execute(() -> app.model().level().setSpeed(6));
        press("SPACE");
        expect(steps, List.of(38L, 48L));
        press("shift+F7");
        expect(steps, List.of(38L, 47L));
        assertThat(robot.finder().findAll(new NameMatcher("maze", true))).hasSize(2);
        assertThat(read(() -> app.model().level().search().run())).isEmpty();
    }

    @Test
    void pageDownChangesTheLevelWhileComparing() {
        open("nivel_3");
        press("ctrl+4");
        awaitFocus("comparison");
        press("PAGE_DOWN");
        expect(
                () -> app.model().level().board().game().level().title(),
                Boards.shipped("nivel_4").title());
    }

    @Test
    void aComparisonTellsAGuaranteeFromLuck() {
        open(Boards.level("123/456/708"));
        show(Pane.COMPARE);
        click("runComparison");
        expectText("idastar.manhattan.noVisited.verdict", "✓ Guaranteed");
        expectText("greedy.manhattan.verdict", "Only this time");
        expectText("astar.manhattan.generated", "3");
        expectText("astar.manhattan.branching", "3.00");
        window.comboBox("algorithm").selectItem("Breadth-first");
        option("visited");
        click("addRow");
        expectText("bfs.noVisited.time", "–");
        expectText("bfs.length", "1");
    }

    @Test
    void escapeStopsAComparison() {
        open(Boards.level(Boards.ENDLESS));
        show(Pane.COMPARE);
        click("runComparison");
        expectText("idastar.blockers.noVisited.verdict", "Waiting");
        press("ESCAPE");
        expectText("idastar.blockers.noVisited.verdict", "–");
        expect(app.model().level().comparison()::isRunning, false);
    }

    @Test
    void zoomEnlargesEverythingWithinTheScreenAndIsRemembered() {
        open("nivel_1");
        Dimension normal = read(app.frame()::getSize);
        Callable<Integer> menuHeight = () -> app.frame().getJMenuBar().getHeight();
        int before = read(menuHeight);
        for (String key : List.of("ctrl+shift+EQUALS", "ctrl+EQUALS", "ctrl+ADD", "ctrl+ADD", "ctrl+ADD")) {
            int zoom = read(app.model().preferences()::zoom);
            press(key);
            expect(app.model().preferences()::zoom, Zoom.stepFrom(zoom, 1));
            awaitFocus("board");
        }
        expect(() -> menuHeight.call() > 1.7 * before, true);
        expect(
                () -> app.frame()
                        .getGraphicsConfiguration()
                        .getBounds()
                        .contains(app.frame().getBounds()),
                true);
        show(Pane.TREE);
        PseudocodeView code = find("pseudocode", PseudocodeView.class);
        expect(() -> code.letterSize() > 1.7 * PseudocodeView.FONT_SIZE, true);
        press("ctrl+MINUS");
        expect(app.model().preferences()::zoom, 175);
        GuiActionRunner.execute(app::close);
        resetZoom();
        open("nivel_1");
        assertThat(UIScale.getZoomFactor()).isEqualTo(1.75f);
        press("ctrl+0");
        expect(menuHeight, before);
        expect(app.frame()::getSize, normal);
    }

    @Test
    void zoomKeepsTheTreeWhereTheUserHasPutIt() {
        open("nivel_4");
        solve();
        show(Pane.TREE);
        awaitFocus("diagram");
        press("ctrl+G");
        expectTextWith("banner.detail", "depth 8");
        TreeCamera close = treeCamera();
        Optional<TreeSelection> selected = read(app.model().level().search()::selection);
        zoomTo(110);
        assertThat(treeCamera().columnWidth()).isEqualTo(close.columnWidth());
        assertThat(read(app.model().level().search()::selection)).isPresent().isEqualTo(selected);
        JComponent diagram = find("diagram", JComponent.class);
        expect(() -> TreeProbe.isShown(diagram, selected.orElseThrow().node()), true);

        GuiActionRunner.execute(() -> TreeProbe.pan(diagram, 3000, -400));
        TreeCamera panned = treeCamera();
        assertThat(panned.column()).isNotEqualTo(close.column());
        zoomTo(Zoom.NORMAL);
        assertThat(treeCamera().column()).isEqualTo(panned.column());
        assertThat(treeCamera().columnWidth()).isEqualTo(panned.columnWidth());
    }

    private void zoomTo(int percent) {
        GuiActionRunner.execute(() -> app.model().preferences().setZoom(percent));
        awaitFocus("diagram");
    }

    /** The camera follows the view's size when the view is painted. */
    private TreeCamera treeCamera() {
        JComponent diagram = find("diagram", JComponent.class);
        return read(() -> {
            diagram.paintImmediately(diagram.getVisibleRect());
            return TreeProbe.camera(diagram);
        });
    }

    @Test
    void fullScreenComesAndGoes() {
        open("nivel_1");
        Dimension normal = read(app.frame()::getSize);
        press("F11");
        expect(app.frame().getRootPane()::getSize, Toolkit.getDefaultToolkit().getScreenSize());
        awaitFocus("board");
        press("F11");
        expect(app.frame()::getSize, normal);
    }

    @Test
    void thePictureOnShowIsTheOneExported() {
        open("nivel_2");
        solve();
        show(Pane.TREE);
        menu("export");
        DialogFixture dialog = dialog("export");
        dialog.radioButton("picture.tree").requireSelected();
        dialog.radioButton("picture.map").requireDisabled();
        dialog.radioButton("picture.solution").click();
        dialog.button("saveAs").click();
        Path file = home.resolve("sheet.svg");
        chooseFile(file);
        expect(() -> Files.exists(file), true);
        assertThat(file).content().contains("<svg", "Shortest solution");
    }

    @Test
    void copyTakesWhatHasTheFocus() {
        open("nivel_4");
        solve();
        show(Pane.SOLUTION);
        press("F6");
        awaitFocus("moves");
        press("ctrl+C");
        expect(() -> clipboard(DataFlavor.stringFlavor).toString().contains("\n8. "), true);
        show(Pane.TREE);
        click("diagram");
        press("ctrl+C");
        expect(() -> clipboard(DataFlavor.imageFlavor) instanceof Image, true);
        press("F6");
        awaitFocus("board");
        press("ctrl+C");
        expect(() -> clipboard(DataFlavor.stringFlavor).toString().startsWith("title: "), true);
    }
}

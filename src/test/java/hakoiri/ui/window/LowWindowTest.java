package hakoiri.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.puzzle.Metric;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Strategy;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.testing.Layouts;
import hakoiri.text.Language;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Zoom;
import hakoiri.ui.search.PseudocodeView;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.settings.Preferences;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.CellRendererPane;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JRootPane;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Lays the Solver tab out as an enlarged window on a projector of 768 lines, whatever screen the test has. */
class LowWindowTest {
    private static final Dimension SCREEN_LESS_TITLE_BAR = new Dimension(1366, 744);

    @TempDir
    Path home;

    private JRootPane root;
    private WindowModel model;

    @AfterEach
    void resetZoom() {
        GuiActionRunner.execute(() -> Zoom.apply(Zoom.NORMAL));
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theCountsAndThePseudocodeStayBesideTheTree(Language language) {
        try (Store store = new Store(Folders.of(Map.of("HOME", home.toString())), notice -> {})) {
            GuiActionRunner.execute(() -> {
                Themes.prepare();
                Themes.install(false);
                Zoom.apply(200);
                root = new JRootPane();
                root.setSize(SCREEN_LESS_TITLE_BAR);
                model = new WindowModel(store, new Preferences(store), new Game(Boards.shipped("nivel_1")));
                new WindowContent(root, model, language, title -> {}, () -> {});
                model.show(Pane.TREE);
            });
            for (int number = 1; number <= 6; number++) {
                Level level = Boards.shipped("nivel_" + number);
                GuiActionRunner.execute(() -> model.open(level));
                settle();
                GuiActionRunner.execute(() -> {
                    for (String name : List.of("expanded", "waiting", "held", "repeats")) {
                        assertWhole(find(name));
                    }
                    assertThat(((PseudocodeView) find("pseudocode")).letterSize())
                            .isGreaterThan(20);
                });
            }
            GuiActionRunner.execute(model::close);
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void noControlIsCutOnASmallProjector(Language language) {
        try (Store store = new Store(Folders.of(Map.of("HOME", home.toString())), notice -> {})) {
            GuiActionRunner.execute(() -> {
                Themes.prepare();
                Themes.install(false);
                Zoom.apply(150);
                root = new JRootPane();
                root.setSize(1024, 740);
                model = new WindowModel(store, new Preferences(store), new Game(Boards.shipped("nivel_1")));
                new WindowContent(root, model, language, title -> {}, () -> {});
            });
            for (String level : List.of("licao:1", "labirintos:2")) {
                GuiActionRunner.execute(() -> model.open(Boards.shipped(level)));
                for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.IDDFS, Algorithm.ASTAR)) {
                    GuiActionRunner.execute(() -> {
                        model.show(Pane.TREE);
                        model.level().search().choose(Strategy.of(algorithm, false), Metric.STEPS);
                        model.level().stepper().stepBoard();
                    });
                    Await.until(
                            "the step",
                            () -> GuiActionRunner.execute(model.level().search()::isPaused));
                    Stream.of(Pane.values()).filter(Pane::isInSolver).forEach(this::assertNothingIsCutIn);
                }
            }
            GuiActionRunner.execute(model::close);
        }
    }

    private void assertNothingIsCutIn(Pane pane) {
        GuiActionRunner.execute(() -> model.show(pane));
        settle();
        assertThat(GuiActionRunner.execute(() -> Layouts.shownIn(root)
                        .filter(part ->
                                part instanceof JLabel || part instanceof AbstractButton || part instanceof JComboBox)
                        .filter(part ->
                                !(part.getParent() instanceof JComboBox || part.getParent() instanceof JScrollBar))
                        .filter(part -> !(part.getParent() instanceof CellRendererPane))
                        .filter(part -> part.getWidth() < part.getPreferredSize().width || sticksOut(part))
                        .map(part -> part.getAccessibleContext().getAccessibleName())
                        .toList()))
                .as(pane.id())
                .isEmpty();
    }

    /** What lies in a scroll pane can be scrolled to. */
    private static boolean sticksOut(Component part) {
        return SwingUtilities.getAncestorOfClass(JScrollPane.class, part) == null
                && ((JComponent) part).getVisibleRect().width < part.getWidth();
    }

    /** A part that changes size tells its listeners in a later event, and they may ask for another layout. */
    private void settle() {
        List<Rectangle> before;
        List<Rectangle> after = List.of();
        do {
            before = after;
            after = GuiActionRunner.execute(() -> {
                Layouts.layOut(root);
                return Layouts.shownIn(root).map(Component::getBounds).toList();
            });
        } while (!after.equals(before));
    }

    private static void assertWhole(JComponent part) {
        Dimension needed = part.getPreferredSize();
        Rectangle seen = part.getVisibleRect();
        assertThat(seen.width).as("the width of " + part.getName()).isGreaterThanOrEqualTo(needed.width);
        assertThat(seen.height).as("the height of " + part.getName()).isGreaterThanOrEqualTo(needed.height);
    }

    private JComponent find(String name) {
        return (JComponent) Layouts.shownIn(root)
                .filter(part -> name.equals(part.getName()))
                .findFirst()
                .orElseThrow();
    }
}

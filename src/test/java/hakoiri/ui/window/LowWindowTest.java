package hakoiri.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.testing.Boards;
import hakoiri.text.Language;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Zoom;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.settings.Preferences;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Lays the tree out as a projector of 768 lines shows it at 200 %, whatever screen the test has. */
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
                    assertThat(find("pseudocode").getVisibleRect().height).isGreaterThan(220);
                });
            }
            GuiActionRunner.execute(model::close);
        }
    }

    /** A part that changes size tells its listeners in a later event, and they may ask for another layout. */
    private void settle() {
        List<Rectangle> before;
        List<Rectangle> after = List.of();
        do {
            before = after;
            after = GuiActionRunner.execute(() -> {
                layOut(root);
                return shownIn(root).map(Component::getBounds).toList();
            });
        } while (!after.equals(before));
    }

    private static void layOut(Container container) {
        container.invalidate();
        container.doLayout();
        Stream.of(container.getComponents()).forEach(child -> layOut((Container) child));
    }

    private static void assertWhole(JComponent part) {
        Dimension needed = part.getPreferredSize();
        Rectangle seen = part.getVisibleRect();
        assertThat(seen.width).as("the width of " + part.getName()).isGreaterThanOrEqualTo(needed.width);
        assertThat(seen.height).as("the height of " + part.getName()).isGreaterThanOrEqualTo(needed.height);
    }

    private JComponent find(String name) {
        return (JComponent) shownIn(root)
                .filter(part -> name.equals(part.getName()))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Component> shownIn(Container container) {
        return Stream.of(container.getComponents())
                .filter(Component::isVisible)
                .flatMap(child -> Stream.concat(Stream.of(child), shownIn((Container) child)));
    }
}

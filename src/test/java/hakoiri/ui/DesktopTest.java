package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.testing.Program;
import hakoiri.text.Language;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.Themes;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.text.JTextComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DesktopTest extends WindowTest {
    @Test
    void aKilledProgramResumesWithItsUndoAndRedo() throws Exception {
        Path state = home.resolve(".local/state/hakoiri");
        Path save = state.resolve("games/" + Boards.shipped("labirinto").fingerprint());
        Process process = Program.with(home, "-Xmx256m", "labirinto")
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            // Until the window has the keyboard, these keys go nowhere. Once it has, more of them change nothing.
            Await.until("a first move", () -> {
                press("RIGHT");
                return Files.exists(save);
            });
            press("DOWN DOWN ctrl+Z");
            Await.until("the save", () -> textOf(save).contains("move 1D\nmove 1D\naid 0\ndone 2"));
        } finally {
            process.destroyForcibly().waitFor();
        }
        open(new StartupTarget.Last(), "en_US");
        expectTitle("Labyrinth");
        expectText("count", "Steps 2");
        press("ctrl+Y");
        expectText("count", "Steps 3");
        press("ctrl+Z ctrl+Z ctrl+Z");
        expectText("count", "Steps 0");
    }

    @Test
    void aDamagedFileIsReportedWithoutStoppingPlay() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve(".config/hakoiri")).resolve("settings"), "?");
        open("labirinto");
        expectTextWith("notice", "settings.damaged-1");
        press("RIGHT");
        expectText("count", "Steps 1");
    }

    @Test
    void aLanguageFromTheCommandLineLastsForOneRun() {
        StartupTarget maze = targetOf(Boards.shipped("labirinto"));
        open(maze, "pt_BR", Optional.of(Language.PORTUGUESE));
        menu("language.en");
        expectText("count", "Steps 0");
        GuiActionRunner.execute(app::close);
        open(maze, "en_US", Optional.of(Language.PORTUGUESE));
        expectText("count", "Passos 0");
        GuiActionRunner.execute(app::close);
        open(maze, "pt_BR");
        expectText("count", "Steps 0");
    }

    @Test
    void languageThemeAndSizeAreChosenAndRemembered() {
        open(targetOf(Boards.shipped("labirinto")), "pt_BR.UTF-8");
        press("RIGHT");
        expectText("count", "Passos 1");
        menu("language.en");
        expectText("count", "Steps 1");
        menu("theme.dark");
        window.resizeTo(new Dimension(820, 570));
        expect(() -> app.frame().getRootPane().getWidth() <= 820, true);
        GuiActionRunner.execute(app::close);
        GuiActionRunner.execute(() -> Themes.install(false));
        open(new StartupTarget.Last(), "pt_BR.UTF-8");
        expectText("count", "Steps 1");
        expect(FlatLaf::isLafDark, true);
        expect(() -> app.frame().getWidth(), 820);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en_US", "pt_BR"})
    void everyControlHasANameAndEveryMenuItemAMnemonicOfItsOwn(String locale) {
        open(targetOf(Boards.shipped("nivel_1")), locale);
        press("F9");
        assertThat(read(() -> unnamed(app.frame()).toList())).isEmpty();
        assertThat(read(() -> clashes(app.frame().getJMenuBar().getComponents()).toList()))
                .isEmpty();
        Map.of(
                        "levels",
                        "chooser",
                        "new",
                        "editor",
                        "random",
                        "randomLevel",
                        "newLock",
                        "lockForm",
                        "rules",
                        "rules",
                        "about",
                        "about")
                .forEach((item, name) -> {
                    menu(item);
                    Dialog dialog = dialog(name).target();
                    assertThat(read(() -> unnamed(dialog).toList())).as(name).isEmpty();
                    press("ESCAPE");
                    awaitFocus("board");
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"en_US.UTF-8", "pt_BR.UTF-8"})
    void noLineOfTheKeysIsCutOff(String locale) {
        open(targetOf(Boards.shipped("nivel_1")), locale);
        press("F1");
        JTabbedPane pages = dialog("rules").tabbedPane("pages").target();
        String title = locale.startsWith("pt") ? "Teclas" : "Keys";
        GuiActionRunner.execute(() -> pages.setSelectedIndex(pages.indexOfTab(title)));
        expect(() -> cutOff(((JScrollPane) pages.getSelectedComponent()).getViewport()), List.of());
    }

    private static List<Rectangle> cutOff(JViewport viewport) {
        return Stream.of(((Container) viewport.getView()).getComponents())
                .filter(part -> part.getWidth() == 0
                        || part.getX() + part.getWidth() > viewport.getWidth()
                        || part.getHeight() < part.getPreferredSize().height)
                .map(Component::getBounds)
                .toList();
    }

    @Test
    void thePortalsAnswerIsUnderstood() {
        assertThat(Stream.of("(<<uint32 1>>,)", "variant variant uint32 2", "(<<uint32 0>>,)", "")
                        .map(DesktopTheme::isDark))
                .containsExactly(Optional.of(true), Optional.of(false), Optional.empty(), Optional.empty());
    }

    private static Stream<Component> unnamed(Component component) {
        if (Stream.of(
                        AbstractButton.class,
                        JTextComponent.class,
                        JComboBox.class,
                        JList.class,
                        JTree.class,
                        JSlider.class,
                        JSpinner.class,
                        PaintedComponent.class)
                .anyMatch(control -> control.isInstance(component))) {
            String name = component.getAccessibleContext().getAccessibleName();
            return component.isFocusable() && (name == null || name.isBlank()) ? Stream.of(component) : Stream.of();
        }
        return component instanceof JScrollBar
                ? Stream.of()
                : Stream.of(((Container) component).getComponents()).flatMap(DesktopTest::unnamed);
    }

    private static Stream<String> clashes(Component[] menu) {
        List<JMenuItem> items = Stream.of(menu)
                .filter(JMenuItem.class::isInstance)
                .map(JMenuItem.class::cast)
                .toList();
        Set<Integer> taken = new HashSet<>(Set.of(0));
        return items.stream()
                .flatMap(item -> Stream.concat(
                        taken.add(item.getMnemonic()) ? Stream.of() : Stream.of(item.getText()),
                        item instanceof JMenu inner ? clashes(inner.getMenuComponents()) : Stream.of()));
    }

    private static String textOf(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException notYet) {
            return "";
        }
    }
}

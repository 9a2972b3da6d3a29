package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.draw.blocks.BlocksPainter;
import hakoiri.formats.Comments;
import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.testing.NeedsDisplay;
import hakoiri.text.Language;
import hakoiri.ui.kit.Themes;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Opens the real window with a home of its own, and plays it with real keys and a real mouse. */
@NeedsDisplay
abstract class WindowTest {
    @TempDir
    Path home;

    Robot robot;
    App app;
    FrameFixture window;

    /** AssertJ's robot waits for the window between press and release, so a busy window would make the key repeat. */
    private java.awt.Robot keyboard;

    @BeforeEach
    void startRobot() throws AWTException {
        keyboard = new java.awt.Robot();
        Themes.prepare();
        FailOnThreadViolationRepaintManager.install();

        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(8);
        robot.settings().eventPostingDelay(25);
        robot.settings().simpleWaitForIdle(true);
    }

    @AfterEach
    void closeWindow() {
        try {
            if (app != null) {
                GuiActionRunner.execute(app::close);
            }
        } finally {
            robot.cleanUp();
        }
    }

    void open(String name) {
        open(Boards.shipped(name));
    }

    void open(Level level) {
        open(targetOf(level), "en_US");
    }

    static StartupTarget targetOf(Level level) {
        return new StartupTarget.One(new Entry.Reading(level, List.of()), Comments.NONE);
    }

    void open(StartupTarget opening, String locale) {
        open(opening, locale, Optional.empty());
    }

    void open(StartupTarget opening, String locale, Optional<Language> language) {
        app = read(() -> new App(opening, Map.of("HOME", home.toString(), "LANG", locale), language, () -> {}));
        window = new FrameFixture(robot, app.frame());
        awaitFocus("board");
    }

    static <T> T read(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }

    static <T> void expect(Callable<T> query, T expected) {
        try {
            Await.until(String.valueOf(expected), () -> Objects.equals(read(query), expected));
        } catch (RuntimeException timedOut) {
            assertThat(read(query)).isEqualTo(expected);
        }
    }

    void awaitFocus(String name) {
        expect(
                () -> Optional.ofNullable(KeyboardFocusManager.getCurrentKeyboardFocusManager()
                                .getFocusOwner())
                        .map(Component::getName),
                Optional.of(name));
    }

    /** Keys such as {@code RIGHT} or {@code ctrl+shift+Z}, with spaces between them. */
    void press(String keys) {
        for (String chord : keys.split(" ")) {
            List<Integer> codes = Stream.of(chord.replace("ctrl", "control").split("\\+"))
                    .map(key ->
                            KeyStroke.getKeyStroke(key.toUpperCase(Locale.ROOT)).getKeyCode())
                    .collect(Collectors.toList());
            codes.forEach(keyboard::keyPress);
            Collections.reverse(codes);
            codes.forEach(keyboard::keyRelease);
            robot.waitForIdle();
        }
    }

    <T extends Component> T find(String name, Class<T> type) {
        Await.until(
                name,
                () -> !robot.finder().findAll(new NameMatcher(name, type, true)).isEmpty());
        return robot.finder().findByName(name, type, true);
    }

    void expectText(String name, String expected) {
        Callable<String> text = textOf(name);
        expect(text, expected);
    }

    void expectTextWith(String name, String part) {
        Callable<String> text = textOf(name);
        expect(() -> text.call().contains(part) ? part : text.call(), part);
    }

    /** The component is looked up anew each time, because opening a level replaces the whole view. */
    private Callable<String> textOf(String name) {
        return () -> robot.finder().findAll(new NameMatcher(name, JComponent.class, true)).stream()
                .map(component ->
                        component instanceof JLabel label ? label.getText() : ((JTextComponent) component).getText())
                .findFirst()
                .orElse("no " + name + " is showing");
    }

    void expectSteps(int steps) {
        expect(() -> app.model().level().board().game().counts().steps(), steps);
    }

    /** Moves the first piece as a stored game does, in which a step back counts. */
    void playAsStored(String path) {
        GuiActionRunner.execute(() -> path.chars()
                .mapToObj(
                        letter -> new Step(0, Direction.ofLetter((char) letter).orElseThrow()))
                .forEach(step -> app.model().level().board().play(Turn.of(List.of(step)))));
    }

    void expectTitle(String start) {
        expect(app.frame()::getTitle, start + " — Hakoiri Musume");
    }

    Position position() {
        return read(() -> app.model().level().board().position());
    }

    void click(String name) {
        robot.click(find(name, JComponent.class));
    }

    void menu(String id) {
        Await.until(
                id,
                () -> !robot.finder()
                        .findAll(new NameMatcher("menu." + id, false))
                        .isEmpty());
        window.menuItem("menu." + id).click();
    }

    /** Chooses from the Solver tab's Options, by a name such as {@code weight.2.0}. */
    void option(String id) {
        click("options");
        find("optionsMenu", JPopupMenu.class);
        window.menuItem("option." + id).click();
        expect(() -> MenuSelectionManager.defaultManager().getSelectedPath().length, 0);
    }

    /** Returns when the dialog has the keyboard. */
    DialogFixture dialog(String name) {
        JDialog dialog = find(name, JDialog.class);
        expect(dialog::isFocused, true);
        return new DialogFixture(robot, dialog);
    }

    void chooseFile(Path file) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(60_000).using(robot);
        expect(() -> SwingUtilities.getWindowAncestor(chooser.target()).isFocused(), true);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
    }

    void paste(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        press("ctrl+V");
    }

    /** Tabs to each piece of a shortest solution in turn, and pushes it. */
    void winByKeyboard() {
        MoveSequence line =
                Boards.solution(read(() -> app.model().level().board().game().level()));
        for (int i = 0; i < line.length(); i++) {
            Move move = line.move(i);
            for (int tabs = 0;
                    tabs < 30 && read(() -> app.model().level().board().selected()) != move.piece();
                    tabs++) {
                int before = read(() -> app.model().level().board().selected());
                press("TAB");
                expect(() -> app.model().level().board().selected() != before, true);
            }
            move.path().forEach(direction -> press(direction.name()));
            expect(() -> app.model().level().board().position(), line.after(i + 1));
        }
    }

    /** The middle of a cell, which may lie far outside the box, in a component that shows this puzzle. */
    static Point middleOf(JComponent view, Puzzle puzzle, int row, int column) {
        return read(() -> {
            Point2D middle = new Point2D.Double(column * 100 + 50, row * 100 + 50);
            return (Point) new BlocksPainter((BlocksPuzzle) puzzle)
                    .fit(view.getSize(), UIScale.getUserScaleFactor())
                    .transform(middle, new Point());
        });
    }

    /** Through cells given as row, column, row, column and so on. */
    void drag(JComponent view, Puzzle puzzle, int... cells) {
        robot.pressMouse(view, middleOf(view, puzzle, cells[0], cells[1]));
        for (int i = 2; i < cells.length; i += 2) {
            robot.moveMouse(view, middleOf(view, puzzle, cells[i], cells[i + 1]));
            robot.waitForIdle();
        }
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
    }
}

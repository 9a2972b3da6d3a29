package hakoiri.ui.editor;

import hakoiri.level.InputError;
import hakoiri.level.Level;
import hakoiri.level.LevelReader;
import hakoiri.level.LevelWriter;
import hakoiri.play.Game;
import hakoiri.store.AtomicFile;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardView;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.model.BoardModel;
import java.awt.CardLayout;
import java.awt.KeyboardFocusManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** The window in which a level is drawn, tried and saved. */
public final class Editor {
    private static final String BLANK = "######\n#.DD.#\n#.DD.#\n#....#\n#....#\n#....#\n##SS##\n";

    private final Text text;
    private final ModalDialog modal;
    private final Dialogs dialogs;
    private final EditorDocument document;
    private final EditorCanvas canvas;
    private final SolvabilityLabel solvability;
    private final BoardModel trial;
    private final BoardView trialView;
    private final CardLayout cards = new CardLayout();
    private final JPanel table = new JPanel(cards);
    private final Paragraph advice = ThemeColor.QUIET.ink(Widgets.styled("medium", new Paragraph("", 700)));
    private final List<UserAction> actions = new ArrayList<>();
    private final UserAction test;
    private boolean isTesting;
    private @Nullable Path file;
    private Optional<Level> saved = Optional.empty();

    public Editor(Text text, Dialogs outer, Level level, BooleanSupplier isAnimated) {
        this.text = text;
        modal = outer.modal("editor");
        dialogs = new Dialogs(modal.dialog(), text);
        document = new EditorDocument(level);
        canvas = new EditorCanvas(text, document);
        solvability = new SolvabilityLabel(text, document);
        trial = new BoardModel(new Game(level));
        trialView = new BoardView(trial, text, isAnimated);
        test = new UserAction(text, "test", () -> setTesting(!isTesting))
                .key("F5")
                .when(() -> document.fault().isEmpty());
        table.add(canvas, "easel");
        table.add(trialView, "trial");
        document.changed.then(() -> setTesting(false));
        trial.changed.then(this::refresh);
        modal.guard(this::mayClose);
    }

    public static Level blank(Text text) {
        try {
            return LevelReader.first("", BLANK).withTitle(text.get("editor.untitled"));
        } catch (InputError impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns when the editor is closed, with the level as it was last saved, if that can be played. */
    public Optional<Level> edit() {
        EditorFields fields = new EditorFields(text, document);
        JPanel content = Widgets.panel("insets 12 12 8 12, fill", "[fill][grow, fill][fill]", "[][grow, fill][]2[]");
        content.add(fields.bar(), "span, wrap");
        content.add(toolbox());
        content.add(table, "w 240:520:, h 200:410:");
        content.add(fields.side(), "wrap");
        content.add(solvability.label(), "span, wmin 0, wrap");
        content.add(advice, "span, wmin 0, hmin 32");
        advice.setName("advice");
        addButtons();
        refresh();
        SwingUtilities.invokeLater(canvas::requestFocusInWindow);
        modal.show(content);
        solvability.stop();
        return saved;
    }

    private JComponent toolbox() {
        JPanel box = Widgets.panel("insets 0, wrap, gapy 3", "[fill]", "");
        for (Tool tool : Tool.values()) {
            String key = Integer.toString(box.getComponentCount() + 1);
            Runnable use = () -> {
                canvas.use(tool);
                setTesting(false);
                canvas.requestFocusInWindow();
            };
            UserAction action = new UserAction(text, tool.id(), use).onWhen(() -> canvas.tool() == tool);
            JToggleButton button = Widgets.named(tool.id(), action.name(), new JToggleButton(action));
            button.setText(key + "  " + action.name());
            button.setHorizontalAlignment(SwingConstants.LEFT);
            Keys.bind(canvas, key, use);
            actions.add(action);
            box.add(button);
        }
        return box;
    }

    private void addButtons() {
        List<UserAction> row = List.of(
                new UserAction(text, "undo", byMode(trial::undo, () -> document.go(-1)))
                        .key("ctrl Z")
                        .when(() -> isTesting ? trial.game().lastTurn().isPresent() : document.canGo(-1)),
                new UserAction(text, "redo", byMode(trial::redo, () -> document.go(1)))
                        .key("ctrl shift Z")
                        .key("ctrl Y")
                        .when(() -> isTesting ? trial.game().nextTurn().isPresent() : document.canGo(1)),
                test,
                new UserAction(text, "save", () -> save(false)).key("ctrl S"),
                new UserAction(text, "saveAs", () -> save(true)).key("ctrl shift S"));
        for (UserAction action : row) {
            JButton button = modal.button(action);
            button.setMnemonic(0);
            button.setToolTipText(Keys.describe(action.keys(), text));
            action.bind(modal.dialog().getRootPane());
            actions.add(action);
        }
        modal.closeButton("close");
    }

    private Runnable byMode(Runnable inTrial, Runnable inDrawing) {
        return () -> (isTesting ? inTrial : inDrawing).run();
    }

    private void setTesting(boolean on) {
        if (on != isTesting) {
            isTesting = on;
            if (on) {
                trial.open(new Game(document.sketch()));
            }
            boolean isTyping = !on
                    && KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof JTextComponent;
            cards.show(table, on ? "trial" : "easel");
            test.label(text.get(on ? "action.endTest" : "action.test"));
            if (!isTyping) {
                (on ? trialView : canvas).requestFocusInWindow();
            }
        }
        refresh();
    }

    private void refresh() {
        actions.forEach(UserAction::refresh);
        Game game = trial.game();
        advice.say(
                isTesting
                        ? text.get(
                                game.isWon() ? "editor.testWon" : "editor.testing",
                                game.puzzle()
                                        .amount(
                                                game.score().length(),
                                                game.level().metric()))
                        : text.get(canvas.tool().id()) + " " + text.get("editor.keys"));
        modal.dialog()
                .setTitle((document.isSaved() ? "" : "*")
                        + (file == null ? "" : file.getFileName() + " — ")
                        + text.get("editor.title"));
    }

    /** A text with a fault is saved as it stands, so that no work is lost. */
    private boolean save(boolean asksForName) {
        Optional<Path> target = file == null || asksForName
                ? dialogs.askToSave(document.sketch().title(), ".txt")
                : Optional.of(file);
        if (target.isEmpty()) {
            return false;
        }
        Level level = document.sketch().withPar(solvability.optimum());
        String content = document.isPictured() ? LevelWriter.write(level) : document.text();
        try {
            AtomicFile.write(target.get(), content);
        } catch (IOException trouble) {
            dialogs.cannotWrite(target.get(), trouble);
            return false;
        }
        file = target.get();
        saved = document.fault().isEmpty() ? Optional.of(level) : Optional.empty();
        document.markSaved();
        refresh();
        return true;
    }

    private boolean mayClose() {
        if (isTesting) {
            setTesting(false);
            return false;
        }
        return document.isSaved()
                || dialogs.ask("unsaved", text.get("unsaved.heading"), "save", "discard")
                        .filter(answer -> answer.equals("discard") || save(false))
                        .isPresent();
    }
}

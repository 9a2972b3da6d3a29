package hakoiri.ui.editor;

import hakoiri.formats.Comments;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.level.LevelTitle;
import hakoiri.store.Drafts;
import hakoiri.store.Library;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.board.BoardView;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.DigitKeys;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.settings.Preferences;
import java.awt.BorderLayout;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** The window in which a level is drawn, test-played and saved. */
public final class Editor {
    private static final String BLANK = "######\n#.DD.#\n#.DD.#\n#....#\n#....#\n#....#\n##SS##\n";

    private final Text text;
    private final ModalDialog modal;
    private final Dialogs dialogs;
    private final EditorDocument document;
    private final EditorCanvas canvas;
    private final SolvabilityLabel solvability;
    private final SolutionsLabel solutions;
    private final MakeHardest hardest;
    private final JPanel boardArea = new JPanel(new BorderLayout());
    private final Preferences preferences;
    private final Paragraph advice = ThemeColor.QUIET.foreground(Widgets.styled("medium", new Paragraph("", 700)));
    private final List<UserAction> actions = new ArrayList<>();
    private final UserAction test;
    private final UserAction solution;
    /** The game that is being test-played. It is empty while the user draws. */
    private Optional<TestGame> trial = Optional.empty();

    private final SaveTarget target;
    private final Drafts.Slot backup;
    private final LevelComments comments;
    private Optional<Level> saved = Optional.empty();
    private boolean closesAfterSave;

    /** Where the level was saved. It is on show until the next edit or choice of a tool. */
    private Optional<Phrase> savedNotice = Optional.empty();

    public Editor(Entry.Board board, EditorContext context) {
        this(board, context, context.store().drafts().newSlot(), context.edited());
    }

    private Editor(Entry.Board board, EditorContext context, Drafts.Slot backup, Optional<Library.LibraryFile> edited) {
        this.backup = backup;
        text = context.text();
        modal = context.dialogs().modal("editor");
        dialogs = new Dialogs(modal.dialog(), text);
        target = new SaveTarget(context.store().library(), edited, dialogs);
        comments = context.comments();
        document = new EditorDocument(
                new Entry.Board(board.level().withTitle(text.get(LevelTitle.of(board.level()))), board.puzzle()),
                edited.map(item -> Comments.in(item.text()))
                        .filter(inLibrary -> !inLibrary.isEmpty())
                        .orElseGet(() -> comments.of(board.level())));
        canvas = new EditorCanvas(text, document);
        solutions = new SolutionsLabel(text, canvas::markStill);
        solvability = new SolvabilityLabel(text, document, solutions);
        hardest = new MakeHardest(text, document);
        hardest.action().when(() -> document.error().isEmpty() && trial.isEmpty());
        preferences = context.preferences();
        test = new UserAction(text, "test", () -> setTesting(trial.isEmpty()))
                .key("F5")
                .when(() -> document.error().isEmpty());
        solution = new UserAction(text, "testSolution", () -> trial.ifPresent(TestGame::toggleSolution))
                .key("SPACE")
                .when(() -> trial.isPresent());
        boardArea.add(canvas);
        document.changed.then(() -> {
            backUp();
            savedNotice = Optional.empty();
            setTesting(false);
        });
        hardest.changed.then(this::refresh);
        modal.guard(this::mayClose);
    }

    /** An editor for a text that cannot be played yet, such as a level that was saved before it had a door. */
    public static Editor ofFaulty(String notation, EditorContext context) {
        Editor editor = new Editor(blankBoard(), context);
        editor.document.load(notation, notation);
        return editor;
    }

    /** An editor that goes on with the unsaved text of an earlier run. */
    static Editor ofDraft(Drafts.Slot draft, EditorContext context) {
        Editor editor = new Editor(
                blankBoard(), context, draft, draft.originalIn(context.store().library()));
        editor.document.load(draft.text().orElseThrow(), "");
        return editor;
    }

    public static Level blank(Text text) {
        return blankBoard().level().withTitle(text.get("editor.untitled"));
    }

    private static Entry.Board blankBoard() {
        try {
            return LevelImporter.read("", BLANK).get(0).readForEditing().orElseThrow();
        } catch (InputError impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns when the editor is closed, with the level as it was last saved, if that can be played. */
    public Optional<Level> edit() {
        EditorFields fields = new EditorFields(text, document);
        JPanel content = Widgets.panel("insets 12 12 8 12, fill", "[fill][grow, fill][fill]", "[][grow, fill][]4[]");
        content.add(fields.bar(), "span, wrap");
        content.add(toolbox());
        content.add(boardArea, "w 240:520:, h 200:410:");
        content.add(fields.side(), "wrap");
        content.add(verdict(), "span, wmin 0, wrap");
        content.add(advice, "span, wmin 0, hmin 34");
        advice.setName("advice");
        addButtons();
        refresh();
        SwingUtilities.invokeLater(canvas::requestFocusInWindow);
        modal.show(content);
        trial.ifPresent(TestGame::close);
        solvability.stop();
        hardest.dismiss();
        return saved;
    }

    /** What the solver knows of the level, and beside it the button that makes the level harder. */
    private JComponent verdict() {
        UserAction action = hardest.action();
        JButton button = Widgets.button(action);
        button.setToolTipText(text.get("hardest.tip", Keys.describe(action.keys(), text)));
        action.bind(modal.dialog().getRootPane());
        actions.add(action);
        JPanel panel = Widgets.panel("insets 0, fillx", "[grow, fill]14[fill]", "[center]0[]");
        panel.add(solvability.label(), "wmin 0");
        // The width is fixed, so that the text beside the button stays put when it becomes a Stop button.
        panel.add(button, "w " + button.getPreferredSize().width + "px!, wrap");
        panel.add(solutions.label(), "span, w 0:0:");
        return panel;
    }

    private JComponent toolbox() {
        JPanel box = Widgets.panel("insets 0, wrap, gapy 3", "[fill]", "");
        Map<Character, Runnable> byDigit = new HashMap<>();
        for (Tool tool : Tool.values()) {
            String key = Integer.toString(box.getComponentCount() + 1);
            Runnable use = () -> {
                canvas.use(tool);
                hardest.dismissResult();
                savedNotice = Optional.empty();
                setTesting(false);
                canvas.requestFocusInWindow();
            };
            UserAction action = new UserAction(text, tool.id(), use).onWhen(() -> canvas.tool() == tool);
            JToggleButton button = Widgets.named(tool.id(), action.name(), new JToggleButton(action));
            button.setText(key + "  " + action.name());
            button.setHorizontalAlignment(SwingConstants.LEFT);
            byDigit.put(key.charAt(0), use);
            actions.add(action);
            box.add(button);
        }
        DigitKeys.onTyped(canvas, key -> {
            Optional<Runnable> use = Optional.ofNullable(byDigit.get(key));
            use.ifPresent(Runnable::run);
            return use.isPresent();
        });
        return box;
    }

    private void addButtons() {
        List<UserAction> row = List.of(
                new UserAction(text, "undo", this::undo).key("ctrl Z").when(this::canUndo),
                new UserAction(text, "redo", this::redo)
                        .key("ctrl shift Z")
                        .key("ctrl Y")
                        .when(this::canRedo),
                test,
                new UserAction(text, "testHint", () -> trial.ifPresent(TestGame::hint))
                        .key("ctrl H")
                        .when(() -> trial.isPresent()),
                solution,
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
        new UserAction(text, "close", this::escape)
                .key("ESCAPE")
                .bind(modal.dialog().getRootPane());
    }

    private void undo() {
        trial.map(TestGame::board).ifPresentOrElse(BoardModel::undo, document::undo);
    }

    private boolean canUndo() {
        return trial.map(game -> game.board().game().lastTurn().isPresent()).orElse(document.canUndo());
    }

    private void redo() {
        trial.map(TestGame::board).ifPresentOrElse(BoardModel::redo, document::redo);
    }

    private boolean canRedo() {
        return trial.map(game -> game.board().game().nextTurn().isPresent()).orElse(document.canRedo());
    }

    private void setTesting(boolean on) {
        if (on != trial.isPresent()) {
            hardest.dismiss();
            savedNotice = Optional.empty();
            trial.ifPresent(TestGame::close);
            trial = on ? Optional.of(new TestGame(document.level())) : Optional.empty();
            trial.map(TestGame::board).ifPresent(model -> {
                model.passArrowsWhen(preferences::passesArrows);
                model.moved.then(() -> savedNotice = Optional.empty());
            });
            trial.ifPresent(game -> game.changed.then(this::refresh));
            boolean isTyping = !on
                    && KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof JTextComponent;
            JComponent view =
                    trial.isPresent() ? new BoardView(trial.get().board(), text, preferences::isAnimated) : canvas;
            boardArea.add(view);
            if (!isTyping) {
                view.requestFocusInWindow();
            }
            // The old view goes last, or Swing would first pass its focus to some other control.
            boardArea.remove(0);
            boardArea.validate();
            boardArea.repaint();
            test.label(text.get(on ? "action.endTest" : "action.test"));
        }
        refresh();
    }

    private String adviceText() {
        if (trial.isPresent()) {
            return trial.get().describe(text);
        }
        return document.isParsed()
                ? text.get(canvas.tool().id()) + " " + text.get("editor.keys")
                : text.get("editor.locked");
    }

    private void refresh() {
        actions.forEach(UserAction::refresh);
        solution.label(text.get(
                trial.filter(TestGame::isPlayingSolution).isPresent() ? "action.testPause" : "action.testSolution"));
        Optional<Phrase> notice = hardest.message().or(() -> savedNotice);
        advice.say(notice.map(text::get).orElseGet(this::adviceText));
        (notice.isPresent() ? ThemeColor.LINK : ThemeColor.QUIET).foreground(advice);
        modal.dialog()
                .setTitle((document.isSaved() ? "" : "*")
                        + target.name(text).map(name -> name + " — ").orElse("")
                        + text.get("editor.title"));
    }

    /** A text that does not parse is saved as it was typed, so that no work is lost. */
    private void save(boolean asksForName) {
        Level level =
                document.level().withPar(solvability.optimum().isPresent() ? solvability.optimum() : document.par());
        String content = document.isParsed() ? document.write(level) : document.text();
        String version = document.text();
        Optional<Level> playable = document.error().isEmpty() ? Optional.of(level) : Optional.empty();
        Consumer<Boolean> ended = isWritten -> {
            if (isWritten) {
                saved = playable;
                comments.remember(level, Comments.in(content));
                markSaved(version);
            }
            boolean isClosing = isWritten && closesAfterSave;
            closesAfterSave = false;
            if (isClosing && mayClose()) {
                modal.close();
            }
        };
        if (asksForName) {
            target.saveAs(level.title(), content, ended);
        } else {
            target.save(level.title(), content, ended);
        }
    }

    private void markSaved(String version) {
        document.markSaved(version);
        backUp();
        hardest.dismissResult();
        savedNotice = target.whereSaved().filter(where -> document.isSaved());
        refresh();
    }

    private void backUp() {
        if (document.isSaved()) {
            backup.clear();
        } else {
            backup.keep(document.text(), target.replaced());
        }
    }

    /** Unlike the buttons that close the editor, Esc first stops a search or ends a test. */
    private void escape() {
        if (hardest.isBusy()) {
            hardest.dismiss();
        } else if (trial.isPresent()) {
            setTesting(false);
        } else if (mayClose()) {
            modal.close();
        }
    }

    /** The editor stays open until a save has ended, in case it fails. */
    private boolean mayClose() {
        hardest.dismiss();
        setTesting(false);
        if (target.isBusy()) {
            closesAfterSave = true;
            return false;
        }
        if (!document.isSaved()) {
            Optional<String> answer = dialogs.ask("unsaved", text.get("unsaved.heading"), "save", "discard");
            if (answer.equals(Optional.of("save"))) {
                closesAfterSave = true;
                save(false);
            }
            if (!answer.equals(Optional.of("discard"))) {
                return false;
            }
        }
        backup.clear();
        return true;
    }
}

package hakoiri.ui.window;

import hakoiri.lesson.Lesson;
import hakoiri.lesson.LessonReader;
import hakoiri.lesson.ShippedLessons;
import hakoiri.level.Level;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.Library;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.editor.Editor;
import hakoiri.ui.editor.LevelEditing;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.levels.ImportExport;
import hakoiri.ui.levels.LevelNavigator;
import hakoiri.ui.levels.RandomLevelForm;
import hakoiri.ui.search.SolverActions;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.settings.Preferences;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every command of the main window, with its key, and its menu if it is in one. */
final class MainMenus {
    private final WindowModel model;
    private final OpenLevel level;
    private final Text text;
    private final BoardModel board;
    private final Dialogs dialogs;
    private final LevelNavigator navigator;
    private final Panes panes;
    private final Menus menus;

    MainMenus(Text text, WindowModel model, Dialogs dialogs, LevelNavigator navigator, Panes panes) {
        this.text = text;
        this.model = model;
        this.dialogs = dialogs;
        this.navigator = navigator;
        this.panes = panes;
        level = model.level();
        board = level.board();
        menus = new Menus(text);
    }

    Menus build(ImportExport importExport, SolverActions solving, Runnable quit) {
        addFile(importExport, quit);
        addGame();
        addSolver(solving, importExport);
        addLessons();
        addView();
        menus.add(
                "help",
                List.of(List.of(
                        action("rules", () -> HelpDialogs.showRules(text, dialogs, menus))
                                .key("F1"),
                        action("about", () -> HelpDialogs.showAbout(text, dialogs)))),
                List.of());
        addTabs();
        return menus;
    }

    private void addFile(ImportExport importExport, Runnable quit) {
        menus.add(
                "file",
                List.of(
                        List.of(
                                action("open", importExport::askToOpen).key("ctrl O"),
                                action("saveGame", importExport::saveGame).key("ctrl S"),
                                action("export", () -> new ExportDialog(text, dialogs, model, pictures()).show())
                                        .key("ctrl P")),
                        List.of(
                                action("copy", () -> copy(importExport)).key("ctrl C"),
                                action("paste", importExport::paste).key("ctrl V")),
                        List.of(
                                action("new", () -> edit(Editor.blank(text))).key("ctrl N"),
                                action("editLevel", () -> edit(board.game().level()))
                                        .key("ctrl E"),
                                action(
                                        "newLock",
                                        () -> edit(LevelEditing.lockToEdit(
                                                board.game().level())))),
                        List.of(action("quit", quit).key("ctrl Q"))),
                List.of());
    }

    private void addGame() {
        menus.add(
                "game",
                List.of(
                        List.of(
                                action("levels", navigator::choose)
                                        .key("ctrl L")
                                        .icon(ActionIcon.LEVELS),
                                action("next", () -> model.turn(1)).key("PAGE_DOWN"),
                                action("random", () -> new RandomLevelForm(text, dialogs).ask(model::open))
                                        .key("ctrl shift N")),
                        List.of(
                                action("undo", board::undo)
                                        .key("ctrl Z")
                                        .icon(ActionIcon.UNDO)
                                        .when(() -> board.game().lastTurn().isPresent()),
                                action("redo", board::redo)
                                        .key("ctrl Y")
                                        .key("ctrl shift Z")
                                        .icon(ActionIcon.REDO)
                                        .when(() -> board.game().nextTurn().isPresent()),
                                action("restart", board::restart)
                                        .key("ctrl R")
                                        .icon(ActionIcon.RESTART)
                                        .when(() -> board.game().canRestart())),
                        List.of(
                                action("hint", () -> level.hints().ask())
                                        .key("ctrl H")
                                        .icon(ActionIcon.HINT)
                                        .when(() -> !board.game().isWon()),
                                action("movesLeft", this::toggleMovesLeft)
                                        .key("ctrl M")
                                        .onWhen(model.preferences()::showsMovesLeft),
                                action("describe", () -> HelpDialogs.showBoardInWords(text, dialogs, board))
                                        .key("ctrl D"),
                                action("replayBest", model::replayBest))),
                List.of());
        menus.addWithoutItems(List.of(
                action("previous", () -> model.turn(-1)).key("PAGE_UP"),
                action("lastMistake", () -> level.review().backToLastMistake())
                        .key("ctrl BACK_SPACE")
                        .when(() -> board.game().counts().steps() > 0)));
    }

    private void addSolver(SolverActions solving, ImportExport importExport) {
        menus.add(
                "solver",
                List.of(
                        List.of(solving.breadthFirst(), solving.deepening(), solving.quick()),
                        List.of(
                                solving.stepBoard(),
                                action("explore", () -> level.search().explore())
                                        .key("ctrl shift F5"),
                                action("openLog", importExport::askForLog)),
                        List.of(action("stop", this::stop)
                                .key("ESCAPE")
                                .icon(ActionIcon.STOP)
                                .when(level::canStop))),
                List.of());
        menus.addWithoutItems(List.of(
                solving.solve(),
                solving.play(),
                solving.back(),
                solving.forward(),
                solving.runSearch(),
                solving.stepDepth(),
                solving.stepBack(),
                solving.startOver(),
                solving.reveal(),
                solving.findMine(),
                action("findId", this::askForId).key("ctrl F").when(this::hasTree),
                solving.playHere()));
    }

    private void addTabs() {
        menus.addWithoutItems(List.of(
                action("solverTab", this::toggleSolver).key("F9"),
                // On AZERTY, Ctrl with the key of 6 is Ctrl+minus.
                show(Pane.REVIEW, "F4").key("ctrl 6"),
                show(Pane.SOLUTION, "ctrl 1"),
                action("show.tree", () -> model.showTree(false)).key("ctrl 2"),
                show(Pane.MAP, "ctrl 3"),
                show(Pane.COMPARE, "ctrl 4"),
                action("show.list", () -> model.showTree(true)).key("ctrl 5"),
                action("focus", panes::switchFocus).key("F6")));
    }

    private void addLessons() {
        List<UserAction> shipped = ShippedLessons.NAMES.stream()
                .map(name -> action(
                        "lesson." + name, () -> model.lessonChosen.send(ShippedLessons.read(name, text.language()))))
                .toList();
        menus.add("lessons", List.of(shipped, List.of(action("openLesson", this::askForLesson))), List.of());
    }

    private void askForLesson() {
        dialogs.askToOpen()
                .ifPresent(file -> level.reading().start(new SearchControl(), () -> readLesson(file), Runnable::run));
    }

    /** Reads the file and its levels off the event thread, and returns what the event thread must then do. */
    private Runnable readLesson(Path file) {
        try {
            Lesson lesson = LessonReader.read(file);
            return () -> model.lessonChosen.send(lesson);
        } catch (InputError error) {
            return () -> dialogs.refuse(error);
        }
    }

    private void toggleSolver() {
        if (model.pane() == Pane.BOARD) {
            model.showSolver();
        } else {
            model.show(Pane.BOARD);
        }
    }

    private void addView() {
        Preferences preferences = model.preferences();
        List<UserAction> themes = new ArrayList<>();
        for (Preferences.Theme theme : Preferences.Theme.values()) {
            themes.add(action("theme." + Preferences.idOf(theme), () -> preferences.setTheme(theme))
                    .onWhen(() -> preferences.theme() == theme));
        }
        List<UserAction> languages = new ArrayList<>(List.of(language("locale", Optional.empty())));
        for (Language language : Language.values()) {
            languages.add(language(language.tag(), Optional.of(language)));
        }
        menus.add(
                "view",
                List.of(
                        SizeActions.of(text, preferences, panes.panel()),
                        List.of(
                                action("passArrows", () -> preferences.setPassesArrows(!preferences.passesArrows()))
                                        .onWhen(preferences::passesArrows),
                                action(
                                                "plainLetters",
                                                () -> preferences.setPlainLetters(!preferences.hasPlainLetters()))
                                        .onWhen(preferences::hasPlainLetters),
                                action("animation", () -> preferences.setAnimated(!preferences.isAnimated()))
                                        .onWhen(preferences::isAnimated))),
                List.of(new Menus.RadioGroup("theme", themes), new Menus.RadioGroup("language", languages)));
    }

    private UserAction language(String id, Optional<Language> language) {
        return action("language." + id, () -> model.preferences().setLanguage(language))
                .onWhen(() -> model.preferences().language().equals(language));
    }

    private UserAction action(String id, Runnable effect) {
        return new UserAction(text, id, () -> {
            effect.run();
            menus.refresh();
        });
    }

    private UserAction show(Pane pane, String key) {
        return action("show." + pane.id(), () -> model.show(pane)).key(key);
    }

    private void askForId() {
        dialogs.askForText("findId").ifPresent(model.finder()::find);
    }

    private boolean hasTree() {
        return level.search().tree().isPresent();
    }

    private PictureExport pictures() {
        return new PictureExport(
                text, model, (title, style) -> panes.workspace().mapPicture(title, style));
    }

    /** While the menu is open, the keyboard is only lent to it, so the permanent owner is the one that counts. */
    private void copy(ImportExport importExport) {
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
        if (panes.board().equals(focused) || !pictures().copyWhatIsOnShow()) {
            importExport.copy();
        }
    }

    private void stop() {
        level.stop();
        panes.takeFocus();
    }

    private void toggleMovesLeft() {
        model.preferences().setShowsMovesLeft(!model.preferences().showsMovesLeft());
        level.hints().setCounting(model.preferences().showsMovesLeft());
    }

    private void edit(Level level) {
        model.level().stop();
        Optional<Library.LibraryFile> edited =
                level.equals(board.game().level()) ? model.order().inLibrary(level) : Optional.empty();
        LevelEditing.edit(level, model.editorContext(text, dialogs, edited)).ifPresent(model::open);
    }
}

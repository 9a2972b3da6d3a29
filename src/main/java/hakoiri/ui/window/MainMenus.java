package hakoiri.ui.window;

import hakoiri.level.Level;
import hakoiri.store.Library;
import hakoiri.text.Language;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.editor.Editor;
import hakoiri.ui.editor.EditorContext;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.JMenu;

/** Every command of the main window, with its key, in its menu. */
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
        menus.add(
                "file",
                List.of(
                        List.of(
                                action("open", importExport::askToOpen).key("ctrl O"),
                                action("saveGame", importExport::saveGame).key("ctrl S")),
                        List.of(
                                action("exportPicture", () -> pictures().ask(dialogs))
                                        .key("ctrl P"),
                                action("exportTree", this::exportTree).when(this::hasTree)),
                        List.of(action("quit", quit).key("ctrl Q"))));
        addGame();
        menus.add(
                "edit",
                List.of(
                        List.of(
                                action("undo", board::undo)
                                        .key("ctrl Z")
                                        .icon(ActionIcon.UNDO)
                                        .when(() -> board.game().lastTurn().isPresent()),
                                action("redo", board::redo)
                                        .key("ctrl shift Z")
                                        .key("ctrl Y")
                                        .icon(ActionIcon.REDO)
                                        .when(() -> board.game().nextTurn().isPresent())),
                        List.of(
                                action("copy", () -> copy(importExport)).key("ctrl C"),
                                action("paste", importExport::paste).key("ctrl V"))));
        addSolver(solving);
        addView();
        menus.add(
                "help",
                List.of(List.of(
                        action("rules", () -> HelpDialogs.showRules(text, dialogs, menus.all()))
                                .key("F1"),
                        action("about", () -> HelpDialogs.showAbout(text, dialogs)))));
        return menus;
    }

    private void addGame() {
        menus.add(
                "game",
                List.of(
                        List.of(
                                action("levels", navigator::choose)
                                        .key("ctrl L")
                                        .icon(ActionIcon.LEVELS),
                                action("previous", () -> model.turn(-1)).key("PAGE_UP"),
                                action("next", () -> model.turn(1)).key("PAGE_DOWN")),
                        List.of(
                                action("restart", board::restart)
                                        .key("ctrl R")
                                        .icon(ActionIcon.RESTART)
                                        .when(() -> board.game().canRestart()),
                                action("lastMistake", level.review()::backToLastMistake)
                                        .key("ctrl BACK_SPACE")
                                        .when(() -> board.game().counts().steps() > 0),
                                action("replayBest", model::replayBest)),
                        List.of(action(
                                        "passArrows",
                                        () -> model.preferences()
                                                .setPassesArrows(
                                                        !model.preferences().passesArrows()))
                                .onWhen(model.preferences()::passesArrows)),
                        editingActions()));
    }

    private List<UserAction> editingActions() {
        return List.of(
                action("new", () -> edit(Editor.blank(text))).key("ctrl N"),
                action("editLevel", () -> edit(board.game().level())).key("ctrl E"),
                action("random", () -> new RandomLevelForm(text, dialogs).ask(model::open))
                        .key("ctrl shift N"),
                action(
                        "newLock",
                        () -> edit(LevelEditing.lockToEdit(board.game().level()))));
    }

    private void addSolver(SolverActions solving) {
        menus.add(
                "solver",
                List.of(
                        List.of(action("hint", level.hints()::ask)
                                .key("ctrl H")
                                .icon(ActionIcon.HINT)
                                .when(() -> !board.game().isWon())),
                        List.of(
                                solving.breadthFirst(),
                                solving.deepening(),
                                solving.quick(),
                                action("explore", level.search()::explore).key("ctrl shift F5"),
                                action("stop", this::stop)
                                        .key("ESCAPE")
                                        .icon(ActionIcon.STOP)
                                        .when(level::canStop)),
                        List.of(solving.play(), solving.back(), solving.forward()),
                        List.of(
                                solving.runSearch(),
                                solving.stepBoard(),
                                solving.stepDepth(),
                                solving.stepBack(),
                                solving.startOver()),
                        List.of(
                                solving.reveal(),
                                solving.findMine(),
                                action("findId", this::askForId).key("ctrl F").when(this::hasTree),
                                solving.playHere())));
    }

    private void addView() {
        Preferences preferences = model.preferences();
        JMenu view = menus.add(
                "view",
                List.of(
                        List.of(
                                action("pane", () -> model.show(model.pane() == Pane.NONE ? Pane.SOLUTION : Pane.NONE))
                                        .key("F9")
                                        .onWhen(() -> model.pane() != Pane.NONE),
                                show(Pane.SOLUTION, "ctrl 1"),
                                // On AZERTY, Ctrl with the key of 6 is Ctrl+minus.
                                show(Pane.REVIEW, "F4").key("ctrl 6"),
                                show(Pane.TREE, "ctrl 2"),
                                show(Pane.MAP, "ctrl 4"),
                                show(Pane.LIST, "ctrl 5"),
                                show(Pane.COMPARE, "ctrl 3"),
                                action("focus", panes::switchFocus).key("F6")),
                        List.of(
                                action("movesLeft", this::toggleMovesLeft)
                                        .key("ctrl M")
                                        .onWhen(preferences::showsMovesLeft),
                                action(
                                                "plainLetters",
                                                () -> preferences.setPlainLetters(!preferences.hasPlainLetters()))
                                        .onWhen(preferences::hasPlainLetters),
                                action("animation", () -> preferences.setAnimated(!preferences.isAnimated()))
                                        .onWhen(preferences::isAnimated)),
                        SizeActions.of(text, preferences, panes.panel())));
        view.addSeparator();
        menus.addChoice(
                view,
                "theme",
                Arrays.stream(Preferences.Theme.values())
                        .map(theme -> action("theme." + Preferences.idOf(theme), () -> preferences.setTheme(theme))
                                .onWhen(() -> preferences.theme() == theme))
                        .toList());
        List<UserAction> languages = new ArrayList<>(List.of(language("locale", Optional.empty())));
        for (Language language : Language.values()) {
            languages.add(language(language.tag(), Optional.of(language)));
        }
        menus.addChoice(view, "language", languages);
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
        model.show(model.pane() == Pane.LIST ? Pane.LIST : Pane.TREE);
        panes.workspace().askForId();
    }

    private boolean hasTree() {
        return level.search().tree().isPresent();
    }

    private void exportTree() {
        TreeExport.ask(text, dialogs, model, level.search().tree().orElseThrow());
    }

    private PictureExport pictures() {
        return new PictureExport(text, model, () -> panes.workspace().mapPicture());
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
        Optional<Library.Item> edited =
                level.equals(board.game().level()) ? model.order().inLibrary(level) : Optional.empty();
        LevelEditing.edit(
                        level,
                        new EditorContext(
                                text,
                                dialogs,
                                model.preferences(),
                                model.store().library(),
                                model.comments(),
                                edited))
                .ifPresent(model::open);
    }
}

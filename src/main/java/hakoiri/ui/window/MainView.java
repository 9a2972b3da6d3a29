package hakoiri.ui.window;

import hakoiri.play.Game;
import hakoiri.store.Store;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.levels.ImportExport;
import hakoiri.ui.levels.LevelNavigator;
import hakoiri.ui.model.BoardModel;
import hakoiri.ui.solver.SolverActions;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;

/** Everything inside the main window, in one language. Choosing another builds a new desk round the same game. */
public final class MainView {
    static final String PRODUCT = "Hakoiri Musume";

    private final Table table;
    private final Panes panes;
    private final LevelNavigator navigator;
    private final NoticeBar notices;

    /** Fills the root pane, and tells what the window's title should be. */
    public MainView(
            JRootPane root,
            Text text,
            Store store,
            Preferences preferences,
            Game game,
            Consumer<String> title,
            Runnable quit) {
        table = Table.of(text, game, preferences);
        BoardModel session = table.session();
        Dialogs dialogs = new Dialogs(root, text);
        SolverActions solving = SolverActions.of(text, session, table.solver(), table.playback());
        panes = new Panes(table, solving);
        navigator = new LevelNavigator(text, dialogs, session, store);
        notices = new NoticeBar(text);
        ImportExport importExport = new ImportExport(text, dialogs, session, navigator);
        Menus menus = new MainMenus(table, dialogs, navigator, panes).build(importExport, solving, quit);
        panes.setBanner(new Banner(table, menus.get("next")).panel());

        JPanel content = Widgets.panel("insets 0, gap 0, flowy, fill, hidemode 3", "[0:0, grow, fill]", "");
        content.add(toolbar(menus, solving));
        content.add(new JSeparator(), "h 1!");
        content.add(notices.panel());
        content.add(panes.panel(), "pushy, growy, h 0:0:");
        content.add(new JSeparator(), "h 1!");
        content.add(new StatusBar(table).panel());
        content.setTransferHandler(importExport.dropHandler());
        // A menu item knows only its first key, and redo has two.
        menus.get("redo").bind(content);
        root.setContentPane(content);
        root.setJMenuBar(menus.bar());

        panes.onEnter(() -> {
            if (session.game().isWon()) {
                navigator.turn(1);
            }
        });
        table.onChange(menus::refresh);
        session.changed.then(() -> title.accept(
                (session.game().isWon() ? "✓ " : "") + session.game().level().title() + " — " + PRODUCT));
        session.advanced.listen(store::save);
        session.opened.listen(opened -> store.rememberLevel(opened.level()));
        session.open(game);
        session.opened.then(this::focusBoard);
        table.hints().setCounting(preferences.showsMovesLeft());
    }

    private JToolBar toolbar(Menus menus, SolverActions solving) {
        JToolBar bar = Widgets.named("toolbar", table.text().get("toolbar.name"), new JToolBar());
        for (String id : List.of("levels", "", "restart", "undo", "redo", "", "hint", "solve", "stop")) {
            if (id.isEmpty()) {
                bar.addSeparator();
            } else {
                UserAction action = id.equals("solve") ? solving.solve() : menus.get(id);
                JButton button = Widgets.button(action, table.text().get("toolbar." + id), table.text());
                button.setFocusable(false);
                bar.add(button);
            }
        }
        bar.add(javax.swing.Box.createHorizontalGlue());
        JToggleButton pane = Widgets.named("pane", menus.get("pane").name(), new JToggleButton(menus.get("pane")));
        pane.setHideActionText(true);
        pane.setMnemonic(0);
        pane.setToolTipText(menus.get("pane").name() + " (F9)");
        pane.setFocusable(false);
        bar.add(pane);
        return bar;
    }

    public Text text() {
        return table.text();
    }

    public BoardModel session() {
        return table.session();
    }

    public LevelNavigator navigator() {
        return navigator;
    }

    public void notice(Phrase notice) {
        notices.show(table.text().get(notice));
    }

    public void focusBoard() {
        panes.board().requestFocusInWindow();
    }

    /** Stops all work in the background. */
    public void close() {
        table.stop();
    }
}

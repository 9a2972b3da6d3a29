package hakoiri.ui.window;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.level.LevelTitle;
import hakoiri.play.Game;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ResponsiveRow;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.levels.ImportExport;
import hakoiri.ui.levels.LevelNavigator;
import hakoiri.ui.search.SolverActions;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;

/** Everything inside the main window, for one level and in one language. */
public final class MainView {
    static final String PRODUCT = "Hakoiri Musume";

    private final Text text;
    private final Panes panes;
    private final Menus menus;
    private final LevelNavigator navigator;

    /** Fills the root pane, and tells what the window's title should be. */
    MainView(JRootPane root, Text text, Dialogs dialogs, WindowModel model, Consumer<String> title, Runnable quit) {
        this.text = text;
        OpenLevel level = model.level();
        SolverActions solving = SolverActions.of(
                text,
                level.board().puzzle(),
                level.search(),
                level.stepper(),
                level.playback(),
                model.finder(),
                model::pane);
        panes = new Panes(text, model, solving);
        navigator = new LevelNavigator(text, dialogs, model);
        ImportExport importExport = new ImportExport(text, dialogs, model, navigator);
        menus = new MainMenus(text, model, dialogs, navigator, panes).build(importExport, solving, quit);
        panes.offer(menus.get("next"));

        JPanel content = Widgets.panel("insets 0, gap 0, flowy, fill, hidemode 3", "[0:0, grow, fill]", "");
        content.add(new ResponsiveRow(toolbar(solving), paneSwitch(model)));
        content.add(new JSeparator(), "h 1!");
        content.add(new NoticeBar(text, model).panel());
        content.add(panes.panel(), "pushy, growy, h 0:0:");
        content.add(new JSeparator(), "h 1!");
        content.add(new StatusBar(text, level).panel());
        content.setTransferHandler(importExport.dropHandler());
        // A menu item knows only its first key.
        menus.all().stream().filter(action -> action.keys().size() > 1).forEach(action -> action.bind(content));
        root.setContentPane(content);
        root.setJMenuBar(menus.bar());

        Game game = level.board().game();
        Keys.bind(panes.board(), "ENTER", () -> {
            if (game.isWon()) {
                model.turn(1);
            }
        });
        level.changed.then(menus::refresh);
        level.changed.then(() ->
                title.accept((game.isWon() ? "✓ " : "") + text.get(LevelTitle.of(game.level())) + " — " + PRODUCT));
        level.changed.send(level);
    }

    private JToolBar toolbar(SolverActions solving) {
        JToolBar bar = Widgets.named("toolbar", text.get("toolbar.name"), new JToolBar());
        for (String id : List.of("levels", "", "restart", "undo", "redo", "", "hint", "solve", "stop")) {
            if (id.isEmpty()) {
                bar.addSeparator();
            } else {
                UserAction action = id.equals("solve") ? solving.solve() : menus.get(id);
                JButton button = Widgets.button(action, text.get("toolbar." + id), text);
                button.setFocusable(false);
                bar.add(button);
            }
        }
        return bar;
    }

    private JToolBar paneSwitch(WindowModel model) {
        JToolBar bar = Widgets.named("panes", text.get("solver.views"), new JToolBar());
        for (Pane pane : Pane.values()) {
            String name = text.get("pane." + pane.id());
            JToggleButton button = Widgets.named("pane." + pane.id(), name, new JToggleButton(name));
            button.setFocusable(false);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 4,9,4,9");
            button.setToolTipText(name + " ("
                    + Keys.describe(
                            menus.get(pane == Pane.NONE ? "pane" : "show." + pane.id())
                                    .keys(),
                            text) + ")");
            button.addActionListener(event -> {
                model.show(pane);
                button.setSelected(true);
            });
            model.level().changed.then(() -> button.setSelected(model.pane() == pane));
            bar.add(button);
        }
        return bar;
    }

    public LevelNavigator navigator() {
        return navigator;
    }

    /** Every command of the menus. */
    List<UserAction> actions() {
        return menus.all();
    }

    public void takeFocus() {
        panes.takeFocus();
    }
}

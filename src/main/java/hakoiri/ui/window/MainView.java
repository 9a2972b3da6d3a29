package hakoiri.ui.window;

import hakoiri.level.LevelTitle;
import hakoiri.play.Game;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.levels.ImportExport;
import hakoiri.ui.levels.LevelNavigator;
import hakoiri.ui.search.SolverActions;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import java.awt.Graphics;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JSeparator;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** Everything inside the main window, for one level and in one language. */
public final class MainView {
    static final String PRODUCT = "Hakoiri Musume";

    private final Panes panes;
    private final Menus menus;
    private final LevelNavigator navigator;

    /** What the first picture does not need waits until that has been painted. */
    private final class ContentPane extends JPanel {
        private static final long serialVersionUID = 1;

        private final transient ImportExport importExport;
        private final transient WindowModel model;

        ContentPane(MigLayout layout, ImportExport importExport, WindowModel model) {
            super(layout);
            this.model = model;
            this.importExport = importExport;
        }

        @Override
        protected void paintChildren(Graphics g) {
            super.paintChildren(g);
            if (getTransferHandler() == null) {
                SwingUtilities.invokeLater(() -> {
                    menus.fill();
                    model.level().lookUpPlace(model.order());
                    setTransferHandler(importExport.dropHandler());
                });
            }
        }
    }

    /** Fills the root pane, and tells what the window's title should be. */
    MainView(JRootPane root, Text text, Dialogs dialogs, WindowModel model, Consumer<String> title, Runnable quit) {

        OpenLevel level = model.level();
        SolverActions solving = SolverActions.of(
                text,
                level.board().puzzle(),
                level.search(),
                level::stepper,
                level.playback(),
                model.finder(),
                level::playsSearch);
        panes = new Panes(text, model, solving);
        navigator = new LevelNavigator(text, dialogs, model);
        ImportExport importExport = new ImportExport(text, dialogs, model, navigator);
        menus = new MainMenus(text, model, dialogs, navigator, panes).build(importExport, solving, quit);
        panes.offer(menus);

        JPanel content = new ContentPane(
                new MigLayout("insets 0, gap 0, flowy, fill, hidemode 3", "[0:0, grow, fill]", ""),
                importExport,
                model);
        content.add(new TopBar(text, model, menus).panel());
        content.add(new JSeparator(), "h 1!");
        content.add(new NoticeBar(text, model).panel());
        content.add(panes.panel(), "pushy, growy, h 0:0:");
        content.add(new JSeparator(), "h 1!");
        content.add(new StatusBar(text, model).panel());

        menus.all().forEach(action -> action.bind(content));
        root.setContentPane(content);
        root.setJMenuBar(menus.bar());

        Game game = level.board().game();
        Keys.bind(panes.board(), "ENTER", () -> {
            if (game.isWon()) {
                model.turn(1);
            }
        });
        level.changed.then(menus::refresh);
        String name =
                text.get(level.original().isPresent() ? "maze.titleOfCopy" : "literal", LevelTitle.of(game.level()));
        level.changed.then(() -> title.accept((game.isWon() ? "✓ " : "") + name + " — " + PRODUCT));
        level.changed.send(level);
    }

    public LevelNavigator navigator() {
        return navigator;
    }

    /** Every command, in a menu or not. */
    List<UserAction> actions() {
        return menus.all();
    }

    public void takeFocus() {
        panes.takeFocus();
    }
}

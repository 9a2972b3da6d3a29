package hakoiri.ui.window;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.export.Picture;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardView;
import hakoiri.ui.compare.CompareView;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.map.MapView;
import hakoiri.ui.map.MazeView;
import hakoiri.ui.search.HeuristicFacts;
import hakoiri.ui.search.KeyLabel;
import hakoiri.ui.search.LogBar;
import hakoiri.ui.search.SearchFacts;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.tree.TreePanel;
import java.awt.BorderLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The window while a search is on show: one large view of it, and beside that the board, the pseudocode and the counts. */
final class SearchWorkspace {
    /** In a lower window, which is what enlarging makes of one, the board gives way to the pseudocode. */
    private static final int HEIGHT_FOR_BOARD_AND_CODE = 520;

    private final Text text;
    private final WindowModel model;
    private final OpenLevel level;
    private final Menus menus;
    private final SearchFacts facts;
    private final KeyLabel key;
    private final HeuristicFacts heuristic;
    private final BoardView board;
    private final JPanel panel = Widgets.panel("insets 0, gap 0, fill, nogrid, hidemode 3", "", "");
    private final JPanel column = Widgets.panel("insets 0, gap 0, fillx, flowy, hidemode 3", "[0:0, grow, fill]", "");
    private final LogBar logBar;
    private final JPanel centre = new JPanel(new BorderLayout());
    private final JPanel boardHolder = new JPanel(new BorderLayout());
    private final Map<Pane, View> views = new EnumMap<>(Pane.class);
    private @Nullable MapView map;
    private @Nullable MazeView maze;
    private @Nullable View shown;

    /** One of the large views: its component, what in it takes the keyboard, how it catches up with the model, and its rarer commands. */
    private record View(
            JComponent component, Supplier<JComponent> focusTarget, Runnable refresh, List<UserAction> options) {}

    SearchWorkspace(Text text, WindowModel model, Menus menus, BoardView board) {
        this.board = board;
        this.text = text;
        this.model = model;
        this.menus = menus;
        level = model.level();
        facts = new SearchFacts(text, level.search());
        key = new KeyLabel(text, level.board());
        heuristic = new HeuristicFacts(text, level.board(), level.search(), level.jobs());
        logBar = new LogBar(text, level.search());

        JPanel main = new JPanel(new BorderLayout());
        main.add(logBar.panel(), BorderLayout.NORTH);
        main.add(centre);
        panel.add(main, "grow, push, w 0:0:, h 0:0:");
        panel.add(column, "growy, w min(42%, max(300, min(28%, 400)))!, h 0:0:");
        boardHolder.add(key.label(), BorderLayout.SOUTH);
        column.add(boardHolder, "growy, pushy, w 0:0:, h 0:0:");
        column.add(facts.heading(), "gap 10 10 6 4, w 0:0:");
        column.add(facts.code(), "gap 10 10, h 0:pref:");
        column.add(heuristic.panel(), "w 0:0:, hmin pref");
        column.add(facts.counts(), "w 0:0:, hmin pref");
        panel.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                fitToSize();
            }
        });
    }

    /** Its panel, with the board moved into it. */
    JComponent around(JComponent boardPanel) {
        boardHolder.add(boardPanel);
        return panel;
    }

    void refresh() {
        View wanted = views.computeIfAbsent(model.pane(), this::newView);
        if (shown == null || !wanted.component().equals(shown.component())) {
            centre.removeAll();
            centre.add(wanted.component());
            // It missed any change of theme while it was out of the window.
            SwingUtilities.updateComponentTreeUI(wanted.component());
            centre.validate();
            centre.repaint();
        }
        shown = wanted;
        fitToSize();
        facts.refresh();
        key.refresh();
        logBar.refresh();
        board.showBadges(heuristic.refresh(model.pane() != Pane.COMPARE));
        wanted.refresh().run();
    }

    /** A graph's dots mean nothing without the board that previews them, so there it is the pseudocode that gives way. */
    private void fitToSize() {
        // A panel that has not been laid out yet has no size.
        boolean isLow = panel.getHeight() > 0 && panel.getHeight() < UIScale.scale(HEIGHT_FOR_BOARD_AND_CODE);
        boolean showsBoard = level.hasBoardBeside() && (!isLow || model.pane() == Pane.MAP);
        column.setVisible(model.pane() != Pane.COMPARE);
        boardHolder.setVisible(showsBoard);
        facts.code().setVisible(!isLow || !showsBoard);
    }

    /** A graph is played on, like the board. */
    void takeFocus(boolean prefersBoard) {
        boolean isBoard = prefersBoard && model.pane() == Pane.MAP && level.hasBoardBeside();
        (isBoard ? board : requireNonNull(shown).focusTarget().get()).requestFocusInWindow();
    }

    List<UserAction> options() {
        return requireNonNull(shown).options();
    }

    /** The map as its view shows it. Only a maze has one before it has been shown. */
    Optional<Picture> mapPicture(String title, PaintStyle style) {
        return level.map().maze().isPresent()
                ? Optional.of(maze().picture(title, style))
                : level.map().map().flatMap(made -> map().picture());
    }

    /** Each view is made when it is first wanted, so that its classes cost nothing before. */
    private View newView(Pane pane) {
        return switch (pane) {
            case TREE -> {
                TreePanel tree = new TreePanel(
                        text, level.search(), level.stepper(), level.treeView(), model.preferences(), model::showTree);
                List<UserAction> options = with(tree.options(), "reveal", "findMine", "findId", "playHere");
                yield new View(tree.panel(), tree::focusTarget, () -> tree.refresh(model.listsTree()), options);
            }
            case MAP ->
                level.map().maze().isPresent()
                        ? new View(
                                maze().panel(),
                                maze()::focusTarget,
                                maze()::refresh,
                                with(maze().options(), "playHere"))
                        : new View(map().panel(), map()::panel, map()::refresh, List.of());
            case COMPARE -> {
                CompareView compare = new CompareView(
                        text, level.search(), level.comparison(), level.pair(), model.preferences(), model::changeMaze);
                yield new View(compare.panel(), compare::focusTarget, compare::refresh, List.of());
            }
            case BOARD, SOLUTION, REVIEW -> throw new IllegalArgumentException(pane + " is not in the workspace");
        };
    }

    private List<UserAction> with(List<UserAction> own, String... ids) {
        return Stream.concat(own.stream(), Stream.of(ids).map(menus::get)).toList();
    }

    private MazeView maze() {
        if (maze == null) {
            List<UserAction> ofCopy = level.original().isEmpty()
                    ? List.of()
                    : List.of(
                            new UserAction(text, "restoreMaze", model::restoreMaze),
                            new UserAction(text, "keepMaze", menus.get("editLevel")::perform));
            maze = new MazeView(text, level.board(), level.search(), level.map(), model::changeMaze, ofCopy);
        }
        return maze;
    }

    private MapView map() {
        if (map == null) {
            map = new MapView(text, level.board(), level.map(), level.search());
        }
        return map;
    }
}

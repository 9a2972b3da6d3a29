package hakoiri.ui.window;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.export.Picture;
import hakoiri.text.Text;
import hakoiri.ui.compare.CompareView;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.map.MapView;
import hakoiri.ui.search.SearchBar;
import hakoiri.ui.search.SearchFacts;
import hakoiri.ui.search.SolverActions;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.tree.TreePanel;
import java.awt.BorderLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The window while a search is on show: its controls on top, one large view of it, and the board in a column beside that. */
final class SearchWorkspace {
    private static final int WIDTH_FOR_TABLE_AND_BOARD = 880;

    private static final int HEIGHT_FOR_ALL_FACTS = 300;
    private static final int HEIGHT_FOR_BUTTON = 240;
    private static final String BOARD_IN_COLUMN = "wmin 0, h 130:130:, pushy, growy";
    private static final String BOARD_IN_LOW_COLUMN = "wmin 0, h 0:0:, pushy, growy";

    private final Text text;
    private final WindowModel model;
    private final OpenLevel level;
    private final SolverActions actions;
    private final SearchBar bar;
    private final SearchFacts facts;
    private final JButton playHere;
    private final JPanel panel = Widgets.panel(
            "insets 0, gap 0, fill", "[0:0, grow, fill][1!][200:25%:380, fill]", "[][1!][0:0, grow, fill]");
    private final JPanel column = Widgets.panel("insets 0, gap 0, wrap, fill, hidemode 3", "[0:0, grow, fill]", "");
    private final JPanel centre = new JPanel(new BorderLayout());
    private final JPanel boardHolder = new JPanel(new BorderLayout());
    private final Map<Pane, View> views = new EnumMap<>(Pane.class);
    private @Nullable TreePanel tree;
    private @Nullable MapView map;
    private @Nullable View shown;
    private boolean isLow;

    /** One of the large views: its component, what in it takes the keyboard, and how it catches up with the model. */
    private record View(JComponent component, Supplier<JComponent> focusTarget, Runnable refresh) {}

    SearchWorkspace(Text text, WindowModel model, SolverActions actions) {
        this.text = text;
        this.model = model;
        this.actions = actions;
        level = model.level();
        bar = new SearchBar(text, level.board().puzzle(), level.search(), level.stepper(), actions, this::takeFocus);
        facts = new SearchFacts(text, level.search());
        playHere = Widgets.button(actions.playHere(), text.get("tree.playHere"), text);
        column.add(boardHolder, BOARD_IN_COLUMN);
        column.add(facts.panel(), "hmin 0");
        column.add(playHere, "gap 10 10 0 8");
        panel.add(bar.panel(), "span, growx, wrap");
        panel.add(new JSeparator(), "span, growx, wrap");
        panel.add(centre, "cell 0 2");
        panel.add(new JSeparator(SwingConstants.VERTICAL), "cell 1 2");
        panel.add(column, "cell 2 2");
        panel.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                shareWidth();
            }
        });
        column.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                refreshColumn();
            }
        });
    }

    /** Its panel, with the board moved into it. */
    JComponent around(JComponent board) {
        boardHolder.add(board);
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
        shareWidth();
        bar.refresh(model.pane() == Pane.COMPARE);
        refreshColumn();
        wanted.refresh().run();
    }

    /** In a low window the counts come first. The board takes what they leave, and the menu still has the button's command. */
    private void refreshColumn() {
        if (isLow != isColumnLowerThan(HEIGHT_FOR_ALL_FACTS)) {
            isLow = !isLow;
            ((MigLayout) column.getLayout())
                    .setComponentConstraints(boardHolder, isLow ? BOARD_IN_LOW_COLUMN : BOARD_IN_COLUMN);
        }
        facts.refresh(isLow);
        boolean showsTree = model.pane() == Pane.TREE || model.pane() == Pane.LIST;
        playHere.setVisible(showsTree && !isColumnLowerThan(HEIGHT_FOR_BUTTON));
    }

    /** A column that has not been laid out yet has no height. */
    private boolean isColumnLowerThan(int height) {
        return column.getHeight() > 0 && column.getHeight() < UIScale.scale(height);
    }

    /** The comparison's table needs the board's column too when the window is narrow. */
    private void shareWidth() {
        boolean isNarrow = panel.getWidth() > 0 && panel.getWidth() < UIScale.scale(WIDTH_FOR_TABLE_AND_BOARD);
        boolean showsColumn = !isNarrow || model.pane() != Pane.COMPARE;
        if (showsColumn != column.isVisible()) {
            column.setVisible(showsColumn);
            ((MigLayout) panel.getLayout()).setComponentConstraints(centre, showsColumn ? "cell 0 2" : "cell 0 2 3 1");
        }
    }

    void takeFocus() {
        requireNonNull(shown).focusTarget().get().requestFocusInWindow();
    }

    /** The map as its view shows it, if it has been shown. */
    Optional<Picture> mapPicture() {
        return level.map().map().flatMap(made -> map().picture());
    }

    void askForId() {
        tree().askForId();
    }

    /** Each view is made when it is first wanted, so that its classes cost nothing before. */
    private View newView(Pane pane) {
        return switch (pane) {
            case TREE, LIST -> new View(tree().panel(), tree()::focusTarget, () -> tree().refresh(pane == Pane.LIST));
            case MAP -> new View(map().panel(), map()::panel, map()::refresh);
            case COMPARE -> {
                CompareView compare = new CompareView(text, level.search(), level.comparison());
                yield new View(compare.panel(), compare::focusTarget, compare::refresh);
            }
            case NONE, SOLUTION, REVIEW -> throw new IllegalArgumentException(pane + " is not in the workspace");
        };
    }

    private MapView map() {
        if (map == null) {
            map = new MapView(text, level.board(), level.map(), level.search());
        }
        return map;
    }

    private TreePanel tree() {
        if (tree == null) {
            tree = new TreePanel(text, model.finder(), level.stepper(), level.treeView(), model.preferences(), actions);
        }
        return tree;
    }
}

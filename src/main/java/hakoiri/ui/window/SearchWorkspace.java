package hakoiri.ui.window;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.export.Picture;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardView;
import hakoiri.ui.compare.CompareView;
import hakoiri.ui.map.MapView;
import hakoiri.ui.map.MazeView;
import hakoiri.ui.search.HeuristicFacts;
import hakoiri.ui.search.KeyLabel;
import hakoiri.ui.search.LogBar;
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
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The window while a search is on show: one large view of it, and beside that the board, the pseudocode and the counts. */
final class SearchWorkspace {
    private static final int WIDTH_FOR_TABLE_AND_BOARD = 1480;

    private static final int HEIGHT_FOR_ONE_COLUMN = 520;

    private final Text text;
    private final WindowModel model;
    private final OpenLevel level;
    private final SolverActions actions;

    private final SearchFacts facts;
    private final KeyLabel key;
    private final HeuristicFacts heuristic;
    private final BoardView board;

    private final MigLayout layout = new MigLayout("insets 0, gap 0, fill", "", "[0:0, grow, fill]");
    private final JPanel panel = new JPanel(layout);
    private final JPanel column = new JPanel();
    private final JPanel main = new JPanel(new BorderLayout());
    private final LogBar logBar;
    private final JPanel centre = new JPanel(new BorderLayout());
    private final JPanel boardHolder = new JPanel(new BorderLayout());
    private final Map<Pane, View> views = new EnumMap<>(Pane.class);
    private @Nullable TreePanel tree;
    private @Nullable MapView map;
    private @Nullable MazeView maze;
    private @Nullable View shown;
    private boolean isLow;

    /** One of the large views: its component, what in it takes the keyboard, and how it catches up with the model. */
    private record View(JComponent component, Supplier<JComponent> focusTarget, Runnable refresh) {}

    SearchWorkspace(Text text, WindowModel model, SolverActions actions, BoardView board) {
        this.board = board;
        this.text = text;
        this.model = model;
        this.actions = actions;
        level = model.level();
        facts = new SearchFacts(text, level.search());
        key = new KeyLabel(text, level.board());
        heuristic = new HeuristicFacts(text, level.board(), level.search(), level.jobs());
        logBar = new LogBar(text, level.search());
        main.add(logBar.panel(), BorderLayout.NORTH);
        main.add(centre);
        panel.add(main, "cell 0 0");
        panel.add(new JSeparator(SwingConstants.VERTICAL), "cell 1 0");
        panel.add(column, "cell 2 0");
        JPanel underBoard = new JPanel(new BorderLayout());
        underBoard.add(key.label(), BorderLayout.NORTH);
        underBoard.add(heuristic.panel());
        boardHolder.add(underBoard, BorderLayout.SOUTH);
        arrangeColumn();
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

    /** In a low window the pseudocode stands beside the board, so that neither has to shrink. */
    private void arrangeColumn() {
        layout.setColumnConstraints("[0:0, grow, fill][1!]" + (isLow ? "[200:48%:560, fill]" : "[200:25%:380, fill]"));
        column.removeAll();
        column.setLayout(new MigLayout(
                "insets 0, gap 0, fill, hidemode 3",
                isLow ? "[0:0, grow, fill][0:0, grow, fill]" : "[0:0, grow, fill]",
                "[0:0, grow, fill][][]"));
        column.add(boardHolder, "cell 0 0, wmin 0, hmin 0");
        column.add(facts.code(), isLow ? "cell 1 0" : "cell 0 1, gap 10 10 6 0, h 0:pref:42%");
        column.add(facts.counts(isLow), isLow ? "cell 0 1 2 1" : "cell 0 2");
        panel.revalidate();
    }

    /** The comparison's table needs the board's column too when the window is narrow. */
    private void fitToSize() {
        // A panel that has not been laid out yet has no size.
        if (panel.getHeight() > 0 && isLow != panel.getHeight() < UIScale.scale(HEIGHT_FOR_ONE_COLUMN)) {
            isLow = !isLow;
            arrangeColumn();
        }
        boolean isNarrow =
                isLow || (panel.getWidth() > 0 && panel.getWidth() < UIScale.scale(WIDTH_FOR_TABLE_AND_BOARD));
        boolean showsColumn = !isNarrow || model.pane() != Pane.COMPARE;
        if (showsColumn != column.isVisible()) {
            column.setVisible(showsColumn);
            layout.setComponentConstraints(main, showsColumn ? "cell 0 0" : "cell 0 0 3 1");
        }
    }

    void takeFocus() {
        requireNonNull(shown).focusTarget().get().requestFocusInWindow();
    }

    /** The map as its view shows it. Only a maze has one before it has been shown. */
    Optional<Picture> mapPicture(String title, PaintStyle style) {
        return maze().map(view -> view.picture(title, style))
                .or(() -> level.map().map().flatMap(made -> map().picture()));
    }

    void askForId() {
        tree().askForId();
    }

    /** Each view is made when it is first wanted, so that its classes cost nothing before. */
    private View newView(Pane pane) {
        return switch (pane) {
            case TREE -> new View(tree().panel(), tree()::focusTarget, () -> tree().refresh(model.listsTree()));
            case MAP ->
                maze().map(view -> new View(view.panel(), view::focusTarget, view::refresh))
                        .orElseGet(() -> new View(map().panel(), map()::panel, map()::refresh));
            case COMPARE -> {
                CompareView compare = new CompareView(text, level.search(), level.comparison());
                yield new View(compare.panel(), compare::focusTarget, compare::refresh);
            }
            case BOARD, SOLUTION, REVIEW -> throw new IllegalArgumentException(pane + " is not in the workspace");
        };
    }

    private Optional<MazeView> maze() {
        if (maze == null) {
            maze = level.map()
                    .maze()
                    .map(found -> new MazeView(text, level.board(), level.search(), found))
                    .orElse(null);
        }
        return Optional.ofNullable(maze);
    }

    private MapView map() {
        if (map == null) {
            map = new MapView(text, level.board(), level.map(), level.search());
        }
        return map;
    }

    private TreePanel tree() {
        if (tree == null) {
            tree = new TreePanel(
                    text,
                    model.finder(),
                    level.stepper(),
                    level.treeView(),
                    model.preferences(),
                    actions,
                    model::showTree);
        }
        return tree;
    }
}

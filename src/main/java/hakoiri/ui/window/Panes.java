package hakoiri.ui.window;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardView;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.review.ResultCard;
import hakoiri.ui.review.ReviewPane;
import hakoiri.ui.search.SolutionPane;
import hakoiri.ui.search.SolverActions;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Arranges the board and whichever pane is on show, with the result of a won game. Each part is built when first wanted. */
final class Panes {
    private static final int SIDE_WIDTH = 330;

    private final Text text;
    private final WindowModel model;
    private final OpenLevel level;
    private final SolverActions actions;
    private final BoardView board;
    private final JPanel boardPanel = new JPanel(new BorderLayout());
    private final JPanel side = new JPanel(new BorderLayout());
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JPanel views = new JPanel(new BorderLayout());

    /** The board stays in this while the side comes and goes, because taking it out would end its animation. */
    private final JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, boardPanel, null);

    private @Nullable Menus menus;
    private @Nullable SolutionPane solution;
    private @Nullable ReviewPane review;
    private @Nullable ResultCard result;
    private @Nullable SearchWorkspace workspace;
    private @Nullable SearchBar searchBar;
    private Pane shown = Pane.BOARD;
    private boolean showsResult;
    private boolean listsTree;

    Panes(Text text, WindowModel model, SolverActions actions) {
        this.text = text;
        this.model = model;
        this.actions = actions;
        level = model.level();
        board = new BoardView(level.board(), text, model.preferences()::isAnimated);
        boardPanel.add(board);
        boardPanel.setPreferredSize(new Dimension());
        split.setResizeWeight(1);
        split.setDividerSize(0);
        Keys.release(split, "F6", "F8", "LEFT", "RIGHT", "UP", "DOWN", "HOME", "END");
        views.add(split);
        panel.add(views);
        level.board().focusWanted.then(board::requestFocusInWindow);
        level.changed.then(this::refresh);
    }

    JComponent panel() {
        return panel;
    }

    BoardView board() {
        return board;
    }

    /** Several parts offer commands that belong to the menus, which are made after this. */
    void offer(Menus commands) {
        menus = commands;
        boardPanel.add(new Banner(text, model, commands.get("next")).panel(), BorderLayout.NORTH);
    }

    SearchWorkspace workspace() {
        if (workspace == null) {
            workspace = new SearchWorkspace(text, model, requireNonNull(menus), board);
        }
        return workspace;
    }

    /** Gives the keyboard to the large view if there is one, and else to the board. */
    void takeFocus() {
        if (shown.isWorkspace()) {
            workspace().takeFocus(true);

        } else {
            board.requestFocusInWindow();
        }
    }

    void switchFocus() {
        if (!board.isFocusOwner() && board.isShowing()) {
            level.board().endPreview();
            board.requestFocusInWindow();
        } else if (shown.isWorkspace()) {
            workspace().takeFocus(false);
        } else if (shown == Pane.REVIEW) {
            review().takeFocus();
        } else {
            model.show(Pane.SOLUTION);
            solution().takeFocus();
        }
    }

    private SolutionPane solution() {
        if (solution == null) {
            solution = new SolutionPane(text, level.board(), level.search(), level.playback(), actions);
        }
        return solution;
    }

    private SearchBar searchBar() {
        if (searchBar == null) {
            searchBar = new SearchBar(
                    text,
                    level,
                    actions,
                    () -> OptionsMenu.of(
                            text, model, shown.isWorkspace() ? workspace().options() : List.of()),
                    this::takeFocus);
            panel.add(searchBar.panel(), BorderLayout.NORTH);
        }
        return searchBar;
    }

    private ReviewPane review() {
        if (review == null) {
            review = new ReviewPane(text, level.board().puzzle(), level.review());
        }
        return review;
    }

    private ResultCard result() {
        if (result == null) {
            result = new ResultCard(
                    text,
                    level.board(),
                    model::tryAgain,
                    () -> model.show(Pane.REVIEW),
                    requireNonNull(menus).get("next"));
        }
        return result;
    }

    private void refresh() {
        Pane before = shown;
        boolean showedResult = showsResult;
        boolean listedTree = listsTree;
        listsTree = model.listsTree();
        shown = model.pane();
        showsResult = level.board().game().isWon() && !shown.isWorkspace();
        if (shown.isWorkspace() != before.isWorkspace()) {
            if (!shown.isWorkspace()) {
                split.setLeftComponent(boardPanel);
            }
            board.showCard(null);
            board.showBadges(Map.of());
            views.removeAll();
            views.add(shown.isWorkspace() ? workspace().around(boardPanel) : split);
            // It missed any change of theme while it was out of the window.
            SwingUtilities.updateComponentTreeUI(panel);
        }
        if (!shown.isWorkspace() && (shown != before || showsResult != showedResult)) {
            arrangeSide();
        }
        refreshParts();
        if (shown != before || showsResult != showedResult) {
            panel.validate();
            panel.repaint();
        }
        if (shown != before || listedTree != listsTree) {
            takeFocus();
        }
    }

    private void refreshParts() {
        if (shown.isInSolver() || searchBar != null) {
            searchBar().panel().setVisible(shown.isInSolver());
            searchBar().refresh(shown);
        }
        if (showsResult) {
            result().refresh(level.previousBest());
        }
        if (shown.isWorkspace()) {
            workspace().refresh();
        } else if (shown == Pane.SOLUTION) {
            solution().refresh();
        } else if (shown == Pane.REVIEW) {
            review().refresh();
        }
    }

    /** A pane that stays is left in place, so that it keeps the keyboard. */
    private void arrangeSide() {
        JComponent pane = shown == Pane.SOLUTION ? solution().panel() : shown == Pane.REVIEW ? review().panel() : null;
        Stream.of(side.getComponents()).filter(part -> !part.equals(pane)).forEach(side::remove);
        board.showCard(showsResult && pane == null ? result().panel() : null);
        if (showsResult && pane != null) {
            JPanel holder = Widgets.panel("insets 8 6 0 10, fillx", "[0:0, grow, fill]", "");
            holder.add(result().panel(), "hmin pref");
            side.add(holder, BorderLayout.NORTH);
            SwingUtilities.updateComponentTreeUI(holder);
        }
        if (pane != null && pane.getParent() == null) {
            side.add(pane);
            SwingUtilities.updateComponentTreeUI(pane);
        }
        int width = Math.max(UIScale.scale(SIDE_WIDTH), side.getPreferredSize().width);
        side.setMinimumSize(new Dimension(width, 0));
        split.setDividerSize(pane == null ? 0 : UIManager.getInt("SplitPane.dividerSize"));
        JComponent wanted = side.getComponentCount() == 0 ? null : side;
        if (!Objects.equals(wanted, split.getRightComponent())) {
            split.setRightComponent(wanted);
            SwingUtilities.updateComponentTreeUI(side);
        }
        split.resetToPreferredSizes();
    }
}

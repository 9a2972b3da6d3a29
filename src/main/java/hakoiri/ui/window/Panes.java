package hakoiri.ui.window;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.text.Phrase;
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
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Arranges the board and whichever pane is on show, with the result of a won game. Each part is built when first wanted. */
final class Panes {
    private static final int SIDE_WIDTH = 330;
    private static final int HEADER_HEIGHT = 64;

    private final Text text;
    private final WindowModel model;
    private final OpenLevel level;
    private final SolverActions actions;
    private final BoardView board;
    private final JPanel boardPanel = new JPanel(new BorderLayout());

    /** The banner or the result. Outside the workspace it spans the window and has one height, so that a win does not move the board. */
    private final JPanel header = Widgets.panel("insets 0, fill, hidemode 3", "[0:0, grow, fill]", "[grow, fill]");

    private final JPanel panel = new JPanel(new BorderLayout());
    private final JPanel views = new JPanel(new BorderLayout());

    /** The board stays in this while the side comes and goes, because taking it out would end its animation. */
    private final JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, boardPanel, null);

    private @Nullable Menus menus;
    private @Nullable Banner banner;
    private @Nullable SolutionPane solution;
    private @Nullable ReviewPane review;
    private @Nullable ResultCard result;
    private @Nullable SearchWorkspace workspace;
    private @Nullable SearchBar searchBar;
    private Pane shown = Pane.BOARD;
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
        arrangeViews();
        board.celebrateWhen(() -> level.finishedGroup().isPresent());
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
        banner = new Banner(text, model, commands.get("next"));
        header.add(banner.panel(), "cell 0 0");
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
            header.add(result.panel(), "cell 0 0");
        }
        return result;
    }

    private void refresh() {
        Pane before = shown;
        boolean listedTree = listsTree;
        listsTree = model.listsTree();
        shown = model.pane();
        if (shown.isWorkspace() != before.isWorkspace()) {
            board.showBadges(Map.of());
            arrangeViews();
            // It missed any change of theme while it was out of the window.
            SwingUtilities.updateComponentTreeUI(panel);
        }
        if (!shown.isWorkspace() && shown != before) {
            arrangeSide();
        }
        refreshHeader();
        refreshParts();
        if (shown != before) {
            panel.validate();
            panel.repaint();
        }
        if (shown != before || listedTree != listsTree) {
            takeFocus();
        }
    }

    private void arrangeViews() {
        views.removeAll();
        if (shown.isWorkspace()) {
            header.setPreferredSize(null);
            boardPanel.add(header, BorderLayout.NORTH);
            views.add(workspace().around(boardPanel));
        } else {
            header.setPreferredSize(new Dimension(0, UIScale.scale(HEADER_HEIGHT)));
            split.setLeftComponent(boardPanel);
            views.add(header, BorderLayout.NORTH);
            views.add(split);
        }
    }

    /** A preview needs the banner, to say what it shows and to offer the way back. */
    private void refreshHeader() {
        boolean showsResult = level.board().game().isWon()
                && !shown.isWorkspace()
                && level.board().preview().isEmpty();
        requireNonNull(banner).panel().setVisible(!showsResult);
        if (showsResult || result != null) {
            result().panel().setVisible(showsResult);
        }
        if (showsResult) {
            Optional<Phrase> finished = level.finishedGroup()
                    .filter(any -> !shown.isInSolver())
                    .map(group -> group.describeFinish(model.store().scores()));
            result().refresh(level.previousBest(), finished, shown != Pane.REVIEW, !shown.isInSolver());
        }
    }

    private void arrangeSide() {
        JComponent side = shown == Pane.SOLUTION ? solution().panel() : shown == Pane.REVIEW ? review().panel() : null;
        if (side != null) {
            SwingUtilities.updateComponentTreeUI(side);
            side.setMinimumSize(new Dimension(Math.max(UIScale.scale(SIDE_WIDTH), side.getPreferredSize().width), 0));
        }
        split.setDividerSize(side == null ? 0 : UIManager.getInt("SplitPane.dividerSize"));
        split.setRightComponent(side);
        split.resetToPreferredSizes();
    }

    private void refreshParts() {
        if (shown.isInSolver() || searchBar != null) {
            searchBar().panel().setVisible(shown.isInSolver());
            searchBar().refresh(shown);
        }
        if (shown.isWorkspace()) {
            workspace().refresh();
        } else if (shown == Pane.SOLUTION) {
            solution().refresh();
        } else if (shown == Pane.REVIEW) {
            review().refresh();
        }
    }
}

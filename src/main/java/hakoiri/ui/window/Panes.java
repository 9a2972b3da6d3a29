package hakoiri.ui.window;

import hakoiri.text.Text;
import hakoiri.ui.board.BoardView;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.model.Pane;
import hakoiri.ui.model.WindowModel;
import hakoiri.ui.solver.SearchWorkspace;
import hakoiri.ui.solver.SolutionPane;
import hakoiri.ui.solver.SolverActions;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Arranges the board and whichever pane is on show. A pane is built only when it is first wanted. */
final class Panes {
    private final Text text;
    private final WindowModel model;
    private final SolverActions actions;
    private final BoardView board;
    private final JPanel boardPanel = new JPanel(new BorderLayout());
    private final JPanel panel = new JPanel(new BorderLayout());
    private @Nullable SolutionPane solution;
    private @Nullable SearchWorkspace workspace;
    private Pane shown = Pane.NONE;

    Panes(Text text, WindowModel model, SolverActions actions) {
        this.text = text;
        this.model = model;
        this.actions = actions;
        board = new BoardView(model.level().board(), text, model.preferences()::isAnimated);
        boardPanel.add(board);
        boardPanel.setPreferredSize(new Dimension());
        panel.add(boardPanel);
        model.level().board().focusWanted.then(board::requestFocusInWindow);
        model.level().changed.then(this::refresh);
    }

    JComponent panel() {
        return panel;
    }

    BoardView board() {
        return board;
    }

    void setBanner(JComponent banner) {
        boardPanel.add(banner, BorderLayout.NORTH);
    }

    SearchWorkspace workspace() {
        if (workspace == null) {
            workspace = new SearchWorkspace(text, model, actions);
        }
        return workspace;
    }

    /** Gives the keyboard to the large view if there is one, and else to the board. The map is played on, like the board. */
    void takeFocus() {
        if (shown.isWorkspace() && shown != Pane.MAP) {
            workspace().takeFocus();
        } else {
            board.requestFocusInWindow();
        }
    }

    void switchFocus() {
        if (!board.isFocusOwner()) {
            board.requestFocusInWindow();
        } else if (shown.isWorkspace()) {
            workspace().takeFocus();
        } else {
            model.show(Pane.SOLUTION);
            solution().takeFocus();
        }
    }

    private SolutionPane solution() {
        if (solution == null) {
            solution = new SolutionPane(text, model.level(), actions);
        }
        return solution;
    }

    private void refresh() {
        Pane before = shown;
        shown = model.pane();
        if (shown != before && !(shown.isWorkspace() && before.isWorkspace())) {
            JComponent content = shown.isWorkspace()
                    ? workspace().around(boardPanel)
                    : shown == Pane.NONE ? boardPanel : beside(solution().panel());
            panel.removeAll();
            panel.add(content);
            // It missed any change of theme while it was out of the window.
            SwingUtilities.updateComponentTreeUI(content);
            panel.validate();
            panel.repaint();
        }
        if (shown.isWorkspace()) {
            workspace().refresh();
        } else if (shown == Pane.SOLUTION) {
            solution().refresh();
        }
        if (shown != before) {
            takeFocus();
        }
    }

    private JSplitPane beside(JComponent pane) {
        JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, boardPanel, pane);
        split.setResizeWeight(1);
        Keys.release(split, "F6", "F8", "LEFT", "RIGHT", "UP", "DOWN", "HOME", "END");
        return split;
    }
}

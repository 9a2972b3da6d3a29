package hakoiri.ui.window;

import hakoiri.text.Text;
import hakoiri.ui.board.BoardView;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.model.Pane;
import hakoiri.ui.model.WindowModel;
import hakoiri.ui.solver.SolverActions;
import hakoiri.ui.solver.SolverPane;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The board and, beside it on demand, the solver pane, which is built only when it is first wanted. */
final class Panes {
    private final Text text;
    private final WindowModel model;
    private final SolverActions actions;
    private final BoardView board;
    private final JPanel boardPanel = new JPanel(new BorderLayout());
    private final JPanel panel = new JPanel(new BorderLayout());
    private @Nullable SolverPane solver;
    private boolean isSolverShown;

    Panes(Text text, WindowModel model, SolverActions actions) {
        this.text = text;
        this.model = model;
        this.actions = actions;
        board = new BoardView(model.level().board(), text, model.preferences()::isAnimated);
        boardPanel.add(board);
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

    SolverPane solver() {
        if (solver == null) {
            solver = new SolverPane(text, model, actions);
        }
        return solver;
    }

    void switchFocus() {
        if (board.isFocusOwner()) {
            model.show(model.pane() == Pane.NONE ? Pane.SOLUTION : model.pane());
            solver().takeFocus();
        } else {
            board.requestFocusInWindow();
        }
    }

    private void refresh() {
        boolean isWanted = model.pane() != Pane.NONE;
        if (isWanted != isSolverShown) {
            isSolverShown = isWanted;
            JComponent content = isWanted ? split() : boardPanel;
            panel.removeAll();
            panel.add(content);
            SwingUtilities.updateComponentTreeUI(content);
            panel.validate();
            board.requestFocusInWindow();
        }
        if (isSolverShown) {
            solver().refresh();
        }
    }

    private JSplitPane split() {
        JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, boardPanel, solver().panel());
        split.setResizeWeight(1);
        boardPanel.setPreferredSize(new Dimension());
        Keys.release(split, "F6", "F8", "LEFT", "RIGHT", "UP", "DOWN", "HOME", "END");
        return split;
    }
}

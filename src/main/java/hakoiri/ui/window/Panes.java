package hakoiri.ui.window;

import hakoiri.ui.board.BoardView;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.model.SearchRun;
import hakoiri.ui.solver.SolverActions;
import hakoiri.ui.solver.SolverPane;
import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The board and, beside it on demand, the solver pane, which is built only when it is first wanted. */
final class Panes {
    private final Table table;
    private final SolverActions actions;
    private BoardView board;
    private Runnable onEnter = () -> {};
    private final JPanel desk = new JPanel(new BorderLayout());
    private final JPanel panel = new JPanel(new BorderLayout());
    private @Nullable SolverPane solver;
    private @Nullable JSplitPane split;
    private Optional<SearchRun> announced = Optional.empty();

    Panes(Table table, SolverActions actions) {
        this.table = table;
        this.actions = actions;
        board = newBoard();
        desk.add(board);
        panel.add(desk);
        table.session().opened.then(this::replaceBoard);
        table.session().focusWanted.then(() -> board.requestFocusInWindow());
        table.solver().changed.listen(changed -> {
            if (!changed.search().equals(announced)) {
                announced = changed.search();
                announced.ifPresent(search -> showSolver());
            }
        });
    }

    private BoardView newBoard() {
        BoardView view = new BoardView(table.session(), table.text(), table.preferences()::isAnimated);
        Keys.bind(view, "ENTER", () -> onEnter.run());
        return view;
    }

    private void replaceBoard() {
        BoardView old = board;
        board = newBoard();
        desk.add(board);
        board.requestFocusInWindow();
        desk.remove(old);
        desk.validate();
    }

    void onEnter(Runnable effect) {
        onEnter = effect;
    }

    JComponent panel() {
        return panel;
    }

    BoardView board() {
        return board;
    }

    void setBanner(JComponent banner) {
        desk.add(banner, BorderLayout.NORTH);
    }

    boolean isSolverShown() {
        return split != null;
    }

    SolverPane showSolver() {
        if (solver == null) {
            solver = new SolverPane(table.text(), table.session(), table.solver(), table.playback(), actions);
        }
        if (split == null) {
            split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, desk, solver.panel());
            split.setResizeWeight(1);
            split.setDividerLocation(panel.getWidth() - solver.panel().getPreferredSize().width);
            Keys.release(split, "F6", "F8", "LEFT", "RIGHT", "UP", "DOWN", "HOME", "END");
            rearrange(split);
        }
        return solver;
    }

    void toggleSolver() {
        if (isSolverShown()) {
            split = null;
            rearrange(desk);
        } else {
            showSolver();
        }
    }

    private void rearrange(JComponent content) {
        panel.removeAll();
        panel.add(content);
        SwingUtilities.updateComponentTreeUI(content);
        panel.validate();
        board.requestFocusInWindow();
    }

    void switchFocus() {
        if (board.isFocusOwner()) {
            showSolver().takeFocus();
        } else {
            board.requestFocusInWindow();
        }
    }
}

package hakoiri.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.TreeSelection;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.text.Position;
import org.jspecify.annotations.Nullable;

/** The tree as a list that folds, by the keys and clicks of any tree. */
final class TreeList {
    private final Text text;
    private final JList<BoardTree.Item> list = new ListWithoutTypeAhead();
    private final SearchModel search;
    private @Nullable TreeRows rows;
    private @Nullable TreeRowView view;
    private boolean isRearranging;

    /** Swing would compare each typed key with every row's {@code toString}, which nobody sees and which can be huge. */
    private static final class ListWithoutTypeAhead extends JList<BoardTree.Item> {
        private static final long serialVersionUID = 1;

        @Override
        public int getNextMatch(String prefix, int startIndex, Position.Bias bias) {
            return -1;
        }
    }

    TreeList(Text text, SearchModel search) {
        this.text = text;
        this.search = search;
        Widgets.named("tree", text.get("pane.list"), list);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellHeight(UIScale.scale(TreeRowView.ROW_HEIGHT));
        list.setFixedCellWidth(1);
        list.addListSelectionListener(event -> {
            if (!isRearranging) {
                selected().ifPresent(this::onSelect);
            }
        });
        Keys.release(list, "SPACE");
        Keys.bind(list, "RIGHT", () -> selected().ifPresent(this::goIn));
        Keys.bind(list, "LEFT", () -> selected().ifPresent(this::goOut));
        Keys.bind(list, "ENTER", () -> selected().ifPresent(this::activate));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                selected().ifPresent(node -> click(node, event));
            }
        });
    }

    JList<BoardTree.Item> list() {
        return list;
    }

    private Optional<TreeRows> rows() {
        return Optional.ofNullable(rows);
    }

    private Optional<BoardTree.Item> selected() {
        return Optional.ofNullable(list.getSelectedValue());
    }

    /** Catches up with the search. A search that is being stepped through is followed. */
    void refresh() {
        boolean hasMoved = !search.tree().equals(rows().map(TreeRows::tree));
        show(search.tree());
        rows().ifPresent(model -> model.setSolution(search.goal()));
        if (hasMoved) {
            search.inHand().ifPresent(item -> {
                goTo(item.number());
                selected().ifPresent(row -> setOpen(row, true));
            });
        }
    }

    private void show(Optional<BoardTree> tree) {
        if (rows == null
                || tree.isEmpty()
                || !tree.get().nodes().sharesNumbersWith(rows.tree().nodes())) {
            rows = tree.map(TreeRows::new).orElse(null);
            view = rows == null ? null : new TreeRowView(text, rows, list);
            list.setModel(rows == null ? new DefaultListModel<>() : rows);
            list.setCellRenderer(view == null ? new DefaultListCellRenderer() : view);
        }
        if (!tree.equals(rows().map(TreeRows::tree))) {
            rearrange(model -> model.show(tree.orElseThrow()));
        }
    }

    /** Unfolds the way to a board, and brings it into view with the cursor on it. */
    void goTo(int number) {
        rearrange(model -> model.reveal(number));
        isRearranging = true;
        rows().ifPresent(model -> select(model.rowOfBoard(number)));
        isRearranging = false;
    }

    private void onSelect(BoardTree.Item item) {
        search.select(TreeSelection.of(item.number()));
    }

    private void setOpen(BoardTree.Item node, boolean isOpen) {
        rearrange(model -> model.setOpen(node, isOpen));
        int row = list.getSelectedIndex();
        int below = rows().orElseThrow().rowsBelow(node).size();
        list.ensureIndexIsVisible(Math.min(list.getModel().getSize() - 1, row + below));
        list.ensureIndexIsVisible(row);
    }

    private void select(int row) {
        list.setSelectedIndex(row);
        // The list must first be laid out at its new length.
        SwingUtilities.invokeLater(() -> {
            list.ensureIndexIsVisible(Math.min(list.getModel().getSize() - 1, row + 2));
            list.ensureIndexIsVisible(row);
        });
    }

    /** Keeps the same node selected while rows come and go. */
    private void rearrange(Consumer<TreeRows> change) {
        rows().ifPresent(model -> {
            Optional<BoardTree.Item> kept = selected();
            isRearranging = true;
            change.accept(model);
            kept.map(model::rowOf)
                    .filter(row -> row >= 0)
                    .ifPresentOrElse(list::setSelectedIndex, list::clearSelection);
            isRearranging = false;
            list.repaint();
        });
    }

    private void click(BoardTree.Item node, MouseEvent event) {
        boolean isOnRow = list.getCellBounds(list.getSelectedIndex(), list.getSelectedIndex())
                .contains(event.getPoint());
        boolean isOnHandle = !node.isRepeat() && view != null && view.isOnHandle(node, event.getX());
        if (isOnRow && (isOnHandle || event.getClickCount() == 2)) {
            activate(node);
        }
    }

    private void activate(BoardTree.Item node) {
        if (node.isRepeat()) {
            goTo(node.number());
        } else {
            setOpen(node, !rows().orElseThrow().isOpen(node));
        }
    }

    private void goIn(BoardTree.Item node) {
        if (!rows().orElseThrow().isOpen(node)) {
            activate(node);
        } else if (list.getSelectedIndex() + 1 < list.getModel().getSize()) {
            select(list.getSelectedIndex() + 1);
        }
    }

    private void goOut(BoardTree.Item node) {
        if (rows().orElseThrow().isOpen(node)) {
            setOpen(node, false);
        } else {
            select(rows().orElseThrow().parentRow(list.getSelectedIndex()));
        }
    }
}

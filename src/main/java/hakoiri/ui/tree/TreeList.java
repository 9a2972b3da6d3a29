package hakoiri.ui.tree;

import com.formdev.flatlaf.ui.FlatTreeUI;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.PuzzlePainter;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.TreeSelection;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.event.TreeSelectionEvent;
import javax.swing.text.Position;
import javax.swing.tree.AbstractLayoutCache;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import org.jspecify.annotations.Nullable;

/** The search's tree as rows that fold. It keeps the board in hand selected and in view. */
final class TreeList extends JTree {
    private static final long serialVersionUID = 1;

    private final transient SearchModel search;
    private transient @Nullable SearchTreeModel rows;
    private int goal = SearchTree.NONE;
    private boolean isRefreshing;

    TreeList(Text text, SearchModel search, PuzzlePainter painter) {
        super((TreeModel) null);
        this.search = search;
        Widgets.named("tree", text.get("tree.list"), this);
        // With rows of one height, Swing asks the model only for those in view.
        setRowHeight(UIScale.scale(TreeRowRenderer.ROW_HEIGHT));
        setLargeModel(true);
        setShowsRootHandles(true);
        setCellRenderer(new TreeRowRenderer(text, search::goal, painter));
        getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);

        addTreeSelectionListener(event -> {
            if (!isRefreshing) {
                selected().ifPresent(search::select);
            }
        });
        Keys.release(this, "SPACE", "ctrl LEFT", "ctrl RIGHT");
        Keys.bind(this, "ENTER", () -> selected().ifPresent(this::activate));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    selected().filter(TreeSelection::isRepeat).ifPresent(TreeList.this::activate);
                }
            }
        });
    }

    /** The active row has an event of its own. A second one, for the selection, makes Orca leave the row and name the window. */
    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJTree() {
                private static final long serialVersionUID = 1;

                @Override
                public void valueChanged(TreeSelectionEvent event) {}
            };
        }
        return accessibleContext;
    }

    /** Catches up with the search. */
    void refresh() {
        if (isRefreshing) {
            return;
        }
        isRefreshing = true;
        try {
            BoardTree tree = search.tree().orElse(null);
            if (tree == null) {
                rows = null;
                setModel(null);
            } else {
                follow(show(tree));
            }
        } finally {
            isRefreshing = false;
        }
        if (goal != search.goal()) {
            goal = search.goal();
            repaint();
        }
    }

    private SearchTreeModel show(BoardTree tree) {
        if (rows == null || !tree.nodes().sharesNumbersWith(rows.tree().nodes())) {
            rows = new SearchTreeModel(tree);
            setModel(rows);
        } else if (!tree.equals(rows.tree())) {
            TreePath root = new TreePath(rows.getRoot());
            // A root that has no children yet is to open as soon as it has some.
            List<TreePath> expanded = new ArrayList<>();
            if (isExpanded(root) || rows.isLeaf(rows.getRoot())) {
                expanded.add(root);
            }
            Optional.ofNullable(getExpandedDescendants(root))
                    .map(Collections::list)
                    .ifPresent(expanded::addAll);
            TreePath selection = getSelectionPath();
            // A running search changes its tree all the time, but seldom a row in view, which then needs a handle.
            if (rows.growsIn(tree, pathsInView(this))) {
                repaint();
            }
            rows.advance(tree, expanded);
            expanded.forEach(this::expandPath);
            setSelectionPath(selection);
        }
        return rows;
    }

    /** The board that the search has just expanded is shown with its children. */
    private void follow(SearchTreeModel model) {
        search.selection()
                .or(() -> search.inHand().map(item -> TreeSelection.of(item.number())))
                .map(model::reach)
                .filter(path -> !path.equals(getSelectionPath()))
                .ifPresent(path -> {
                    setSelectionPath(path);
                    if (search.selection().isEmpty()) {
                        expandPath(path);
                    }
                    scrollToSelection();
                });
    }

    /** The rows after the selection come into view too, since its children are there. */
    void scrollToSelection() {
        // The tree must first be laid out at its new height.
        SwingUtilities.invokeLater(() -> {
            int row = getMinSelectionRow();
            if (row >= 0) {
                scrollRowToVisible(Math.min(getRowCount() - 1, row + 2));
                scrollRowToVisible(row);
            }
        });
    }

    private static List<TreePath> pathsInView(JTree list) {
        Rectangle view = list.getVisibleRect();
        return IntStream.rangeClosed(
                        list.getClosestRowForLocation(0, view.y),
                        list.getClosestRowForLocation(0, view.y + view.height))
                .mapToObj(list::getPathForRow)
                .filter(Objects::nonNull)
                .toList();
    }

    private Optional<TreeSelection> selected() {
        return Optional.ofNullable(getSelectionPath()).map(SearchTreeModel::rowOf);
    }

    /** From a repeat it goes to the board that is repeated, and any other board it folds or unfolds. */
    private void activate(TreeSelection row) {
        if (row.isRepeat()) {
            search.inHand().ifPresent(item -> search.select(TreeSelection.of(item.number())));
        } else if (isExpanded(getSelectionPath())) {
            collapsePath(getSelectionPath());
        } else {
            expandPath(getSelectionPath());
        }
    }

    /** Swing would compare each typed letter with every row. */
    @Override
    public @Nullable TreePath getNextMatch(String prefix, int startingRow, Position.Bias bias) {
        return null;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public void updateUI() {
        setUI(new RowPlacingUi());
    }

    /** Places the rows without asking their renderer, which would work out the board of each row that Swing measures. */
    private static final class RowPlacingUi extends FlatTreeUI {
        @Override
        protected AbstractLayoutCache.NodeDimensions createNodeDimensions() {
            return new AbstractLayoutCache.NodeDimensions() {
                @Override
                public Rectangle getNodeDimensions(
                        Object value, int row, int depth, boolean isExpanded, @Nullable Rectangle reused) {
                    int x = getRowX(row, depth);
                    Rectangle bounds = reused == null ? new Rectangle() : reused;
                    int width = SwingUtilities.calculateInnerArea(tree, null).width - x;
                    bounds.setBounds(x, 0, Math.max(1, width), getRowHeight());
                    return bounds;
                }
            };
        }

        /** Indents by the rank of a depth among those in view, so that a line hundreds deep stays on the screen. */
        @Override
        protected int getRowX(int row, int depth) {
            long rank = pathsInView(tree).stream()
                    .mapToInt(path -> path.getPathCount() - 1)
                    .filter(other -> other < depth)
                    .distinct()
                    .count();
            return super.getRowX(row, (int) rank);
        }
    }
}

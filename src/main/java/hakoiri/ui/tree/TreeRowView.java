package hakoiri.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.draw.PuzzlePainter;
import hakoiri.draw.painters.Painters;
import hakoiri.puzzle.Direction;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Set;
import java.util.TreeSet;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;

/**
 * Paints one row of the tree. Rows are indented by the rank of their depth among those in view, not by the depth itself,
 * so a line that is hundreds deep stays on the screen.
 */
final class TreeRowView extends PaintedComponent implements ListCellRenderer<BoardTree.Item> {
    static final int ROW_HEIGHT = 46;

    private static final long serialVersionUID = 1;
    private static final int INDENT = 17;
    private static final int MOST_INDENT = 78;
    private static final int HANDLE = 20;
    private static final int PICTURE = 50;

    private final transient Text text;
    private final transient TreeRows rows;
    private final JList<BoardTree.Item> list;
    private final transient PuzzlePainter thumbnails;
    private transient BoardTree.Item node;
    private String id = "";
    private boolean isSelected;

    TreeRowView(Text text, TreeRows rows, JList<BoardTree.Item> list) {
        this.text = text;
        this.rows = rows;
        this.list = list;
        thumbnails = Painters.of(rows.tree().problem().puzzle());
        node = rows.tree().root();
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends BoardTree.Item> owner, BoardTree.Item value, int row, boolean selected, boolean focused) {
        node = value;
        isSelected = selected;
        id = rows.tree().idOf(node);
        getAccessibleContext().setAccessibleName(title() + ", " + subtitle());
        return this;
    }

    /** Whether a click this far from the left is on the row's handle. */
    boolean isOnHandle(BoardTree.Item clicked, int x) {
        return x < UIScale.scale(indentOf(clicked.depth()) + HANDLE + 2);
    }

    private int indentOf(int depth) {
        TreeSet<Integer> inView = new TreeSet<>(Set.of(depth));
        for (int row = Math.max(0, list.getFirstVisibleIndex()); row <= list.getLastVisibleIndex(); row++) {
            inView.add(rows.getElementAt(row).depth());
        }
        return 3 + inView.headSet(depth).size() * Math.min(INDENT, MOST_INDENT / Math.max(1, inView.size() - 1));
    }

    private String title() {
        return text.get(rows.tree().describe(node));
    }

    private String subtitle() {
        if (node.isRepeat()) {
            return text.get("tree.repeat", id);
        }
        boolean isWon = rows.tree().problem().puzzle().isWon(node.position());
        return text.get(isWon ? "tree.row.won" : "tree.row", node.depth(), id);
    }

    @Override
    protected void draw(Graphics2D g) {
        boolean isLit = isSelected && list.isFocusOwner();
        if (isSelected) {
            g.setColor(UIManager.getColor(isLit ? "List.selectionBackground" : "List.selectionInactiveBackground"));
            g.fillRect(0, 0, getWidth(), getHeight());
        }
        float scale = UIScale.getUserScaleFactor();
        g.scale(scale, scale);
        if (rows.isOnSolution(node)) {
            g.setColor(ThemeColor.PATH.color());
            g.fillRect(0, 0, 4, ROW_HEIGHT);
        }
        int indent = indentOf(node.depth());
        Color ink = UIManager.getColor(isLit ? "List.selectionForeground" : "List.foreground");
        Color quiet = isLit ? ink : ThemeColor.QUIET.color();
        if (rows.tree().hasChildren(node)) {
            g.setColor(quiet);
            g.setStroke(Painting.pen(1.4));
            g.draw(Painting.chevron(
                    indent + HANDLE / 2.0, ROW_HEIGHT / 2.0, rows.isOpen(node) ? Direction.DOWN : Direction.RIGHT, 4));
        }
        g.translate(indent + HANDLE, 3);
        g.setComposite(AlphaComposite.SrcOver.derive(node.isRepeat() ? 0.35f : 1));
        thumbnails.paintThumbnail(g, new Dimension(PICTURE, ROW_HEIGHT - 6), node.position(), node.move());
        g.setComposite(AlphaComposite.SrcOver);
        int room = (int) (getWidth() / scale) - indent - HANDLE - PICTURE - 9;
        g.setFont(Fonts.sans(rows.isOnSolution(node) ? Font.BOLD : Font.PLAIN, 12.5));
        g.setColor(node.isRepeat() ? quiet : ink);
        g.drawString(Painting.clip(g, title(), room), PICTURE + 6, 17);
        g.setFont(Fonts.sans(Font.PLAIN, 10.5));
        g.setColor(node.isRepeat() && !isLit ? ThemeColor.LINK.color() : quiet);
        g.drawString(Painting.clip(g, subtitle(), room), PICTURE + 6, 33);
    }

    @Override
    public String getToolTipText() {
        return title() + " · " + subtitle();
    }
}

package hakoiri.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.draw.PuzzlePainter;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Text;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.TreeSelection;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.OptionalInt;
import java.util.function.IntSupplier;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JTree;
import javax.swing.UIManager;
import javax.swing.tree.TreeCellRenderer;

/** A row of the tree's list: the board, its number, the move that led to it and its depth. The solution is bold, with a bar. */
final class TreeRowRenderer implements TreeCellRenderer {
    static final int ROW_HEIGHT = 46;

    private static final Dimension PICTURE = new Dimension(50, ROW_HEIGHT - 6);
    private static final int BAR_WIDTH = 4;

    private final Text text;
    private final IntSupplier goal;
    private final PuzzlePainter painter;

    private final JLabel label = Widgets.label("");

    /** The goal is the node at which the solution ends, or {@link SearchTree#NONE}. */
    TreeRowRenderer(Text text, IntSupplier goal, PuzzlePainter painter) {
        this.text = text;
        this.goal = goal;
        this.painter = painter;
    }

    @Override
    public Component getTreeCellRendererComponent(
            JTree list,
            Object value,
            boolean isSelected,
            boolean isExpanded,
            boolean isLeaf,
            int row,
            boolean hasFocus) {
        BoardTree tree = ((SearchTreeModel) list.getModel()).tree();
        BoardTree.Item item = ((TreeSelection) value).itemIn(tree);
        boolean isOnSolution = !item.isRepeat() && leadsToGoal(tree.nodes(), item.number());
        label.setText(wordsOf(tree, item));
        label.setIcon(new BoardIcon(painter, item, isOnSolution));
        label.setFont(list.getFont().deriveFont(isOnSolution ? Font.BOLD : Font.PLAIN));
        Color plain = item.isRepeat() ? ThemeColor.LINK.color() : list.getForeground();
        label.setForeground(isSelected && list.hasFocus() ? UIManager.getColor("Tree.selectionForeground") : plain);
        return label;
    }

    private String wordsOf(BoardTree tree, BoardTree.Item item) {
        String number = StepText.label(item.number());
        if (item.isRepeat()) {
            return text.get("tree.repeat", tree.describe(item), number);
        }
        boolean isWon = tree.problem().puzzle().isWon(item.position());
        String row = text.get(isWon ? "tree.row.won" : "tree.row", number, tree.describe(item), item.depth());
        OptionalInt original = tree.originalOf(item.number());
        return original.isPresent()
                ? row + " · " + text.get("tree.duplicate", StepText.label(original.getAsInt()))
                : row;
    }

    /** A parent's number is less than its children's. The goal may be of a later moment than the list has seen. */
    private boolean leadsToGoal(SearchTree<?> nodes, int node) {
        int above = goal.getAsInt();
        while (above > node && above < nodes.size()) {
            above = nodes.parent(above);
        }
        return above == node;
    }

    private record BoardIcon(PuzzlePainter painter, BoardTree.Item item, boolean isOnSolution) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics graphics, int x, int y) {
            Graphics2D g = Painting.smooth(graphics);
            g.translate(x, y);
            UIScale.scaleGraphics(g);
            if (isOnSolution) {
                g.setColor(ThemeColor.PATH.color());
                g.fillRect(0, 0, BAR_WIDTH, PICTURE.height);
            }
            g.translate(BAR_WIDTH + 1, 0);
            g.setComposite(AlphaComposite.SrcOver.derive(item.isRepeat() ? 0.35f : 1));
            painter.paintThumbnail(g, PICTURE, item.position(), item.move());
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(BAR_WIDTH + 1 + PICTURE.width);
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(PICTURE.height);
        }
    }
}

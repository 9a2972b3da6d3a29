package hakoiri.draw.tree;

import java.awt.Dimension;
import java.awt.geom.Point2D;

/**
 * Which part of a tree is in view. Columns and rows have scales of their own, because a large search tree is thousands of
 * times wider than it is deep.
 *
 * @param column the column in the middle of the view
 * @param row the row in the middle of the view, where depth d has its middle at d + 0.5
 * @param columnWidth the pixels of one column
 * @param rowHeight the pixels of one row
 */
public record TreeCamera(double column, double row, double columnWidth, double rowHeight) {
    /** Room at the left for the depths, and at the bottom for the legend. */
    static final int LEFT = 62;

    static final int RIGHT = 14;
    static final int BOTTOM = 26;
    private static final double GREATEST_FIT_ZOOM = 1.15;
    private static final double GREATEST_ZOOM = 3;

    /** The camera that shows a whole tree, with its root at the top. */
    public static TreeCamera fit(TreeScene scene, NodeSize node, Dimension view) {
        double rowHeight =
                Math.min(GREATEST_FIT_ZOOM * node.row(), Math.max(1, view.height - BOTTOM - 4.0) / scene.rows());
        double columnWidth = Math.min(
                node.column() * rowHeight / node.row(),
                Math.max(1, view.width - LEFT - RIGHT) / (double) scene.columns());
        return new TreeCamera(
                scene.columns() / 2.0 - (LEFT - RIGHT) / 2.0 / columnWidth,
                (view.height / 2.0 - 2) / rowHeight,
                columnWidth,
                rowHeight);
    }

    /** How large nodes are drawn, where 1 is their natural size. */
    public double zoom(NodeSize node) {
        return Math.min(columnWidth / node.column(), rowHeight / node.row());
    }

    public double x(double atColumn, Dimension view) {
        return view.width / 2.0 + (atColumn - column) * columnWidth;
    }

    /** The middle of a depth's band. */
    public double y(double depth, Dimension view) {
        return view.height / 2.0 + (depth + 0.5 - row) * rowHeight;
    }

    /** The view moved right and down by so many pixels. */
    public TreeCamera panned(double right, double down) {
        return new TreeCamera(column + right / columnWidth, row + down / rowHeight, columnWidth, rowHeight);
    }

    /**
     * Zoomed about a point of the view. The rows grow with the columns in such a way that both reach their natural size
     * together, and both come back to the whole tree together.
     */
    public TreeCamera zoomed(double factor, Point2D about, TreeCamera whole, NodeSize node, Dimension view) {
        double least = Math.min(whole.columnWidth, node.column() / 4);
        double width = Math.max(least, Math.min(GREATEST_ZOOM * node.column(), columnWidth * factor));
        double height = node.row() * width / node.column();
        if (width < node.column() && width >= whole.columnWidth) {
            // The rows grow late, since a few of them would look empty while the columns are still narrow.
            double wayIn = Math.log(width / whole.columnWidth) / Math.log(node.column() / whole.columnWidth);
            height = Math.max(height, whole.rowHeight * Math.pow(node.row() / whole.rowHeight, wayIn * wayIn * wayIn));
        }
        double right = about.getX() - view.width / 2.0;
        double down = about.getY() - view.height / 2.0;
        TreeCamera centred = panned(right, down);
        return new TreeCamera(centred.column, centred.row, width, height).panned(-right, -down);
    }

    /** Moved as little as possible so that these columns and depths are in view. What cannot fit is centred. */
    public TreeCamera showing(double firstColumn, double endColumn, int firstDepth, int lastDepth, Dimension view) {
        return panned(
                shift(x(firstColumn, view) - LEFT, x(endColumn, view) - (view.width - RIGHT)),
                shift(y(firstDepth - 0.5, view), y(lastDepth + 0.5, view) - (view.height - BOTTOM)));
    }

    private static double shift(double roomBefore, double excessAfter) {
        if (excessAfter > roomBefore) {
            return (roomBefore + excessAfter) / 2;
        }
        return roomBefore < 0 ? roomBefore : Math.max(0, excessAfter);
    }

    /** Moved so that the view does not leave the tree behind. */
    public TreeCamera within(TreeScene scene, Dimension view) {
        double across = 0.4 * view.width / columnWidth;
        double atTop = (view.height / 2.0 - 2) / rowHeight;
        double atBottom = scene.rows() - (view.height / 2.0 - 2 * BOTTOM) / rowHeight;
        return new TreeCamera(
                Math.max(-across, Math.min(scene.columns() + across, column)),
                Math.max(atTop, Math.min(atBottom, row)),
                columnWidth,
                rowHeight);
    }

    /** Part of the way to another camera. The edges of the view move evenly, so the target never swings out of sight. */
    public TreeCamera toward(TreeCamera end, double part) {
        return new TreeCamera(
                mix(column, end.column, part),
                mix(row, end.row, part),
                1 / mix(1 / columnWidth, 1 / end.columnWidth, part),
                1 / mix(1 / rowHeight, 1 / end.rowHeight, part));
    }

    static double mix(double from, double to, double part) {
        return from + (to - from) * part;
    }
}

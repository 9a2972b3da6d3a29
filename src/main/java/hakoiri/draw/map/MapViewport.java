package hakoiri.draw.map;

import hakoiri.map.BoardMap;
import java.awt.geom.Point2D;

/**
 * The part of a map that a picture shows.
 *
 * @param centreX the point of the map that is in the middle of the picture
 * @param zoom pixels for one unit of the map, which is about one step
 * @param scale how much larger than usual text, marks and lines are
 */
public record MapViewport(int width, int height, double centreX, double centreY, double zoom, double scale) {
    /** The longest that a step is drawn when the whole map is in view. */
    private static final double LONGEST_STEP = 110;

    /** The whole map, with room round it for the labels and the legend. */
    public static MapViewport fit(BoardMap map, int width, int height, double scale) {
        BoardMap.Bounds bounds = map.bounds();
        double across = Math.max(0.7 * width, width - 130 * scale) / (bounds.right() - bounds.left());
        double down = Math.max(0.7 * height, height - 76 * scale) / (bounds.bottom() - bounds.top());
        return new MapViewport(
                width,
                height,
                (bounds.left() + bounds.right()) / 2,
                (bounds.top() + bounds.bottom()) / 2,
                Math.min(LONGEST_STEP * scale, Math.min(across, down)),
                scale);
    }

    public MapViewport lookingAt(double x, double y, double newZoom) {
        return new MapViewport(width, height, x, y, newZoom, scale);
    }

    public double screenX(double x) {
        return width / 2.0 + (x - centreX) * zoom;
    }

    public double screenY(double y) {
        return height / 2.0 + (y - centreY) * zoom;
    }

    public double mapX(double screenX) {
        return centreX + (screenX - width / 2.0) / zoom;
    }

    public double mapY(double screenY) {
        return centreY + (screenY - height / 2.0) / zoom;
    }

    public Point2D pointOf(BoardMap map, int board) {
        return new Point2D.Double(screenX(map.x(board)), screenY(map.y(board)));
    }

    /** Whether a board lies in the picture, or within so many steps of its edge. */
    public boolean shows(BoardMap map, int board, double margin) {
        return Math.abs(map.x(board) - centreX) <= width / 2.0 / zoom + margin
                && Math.abs(map.y(board) - centreY) <= height / 2.0 / zoom + margin;
    }
}

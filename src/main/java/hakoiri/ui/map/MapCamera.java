package hakoiri.ui.map;

import hakoiri.draw.map.MapViewport;
import java.awt.geom.Point2D;

/** Where the user has zoomed and panned a map to. Until then it shows the whole map, whatever the size of either. */
public final class MapCamera {
    private static final double LEAST_MAGNIFICATION = 0.5;

    /** Zooming ends when a step is this many pixels long. */
    private static final double LONGEST_STEP = 260;

    private double magnification = 1;

    /** From the middle of the map to the middle of the view, in the map's units. */
    private double shiftX;

    private double shiftY;

    /** What is in view, given what would be if the whole map were. */
    MapViewport viewport(MapViewport whole) {
        return whole.lookingAt(whole.centreX() + shiftX, whole.centreY() + shiftY, whole.zoom() * magnification);
    }

    void fit() {
        magnification = 1;
        shiftX = 0;
        shiftY = 0;
    }

    /** The point of the map that is at this pixel stays there. */
    void zoom(MapViewport whole, double factor, Point2D pixel) {
        MapViewport before = viewport(whole);
        double most = LONGEST_STEP * whole.scale() / whole.zoom();
        magnification = Math.max(LEAST_MAGNIFICATION, Math.min(most, magnification * factor));
        MapViewport after = viewport(whole);
        pan(
                whole,
                pixel.getX() - after.screenX(before.mapX(pixel.getX())),
                pixel.getY() - after.screenY(before.mapY(pixel.getY())));
    }

    /** Moves the map by so many pixels, but never so far that it is lost. */
    void pan(MapViewport whole, double across, double down) {
        double zoom = whole.zoom() * magnification;
        shiftX = clamp(shiftX - across / zoom, whole.width() / whole.zoom() / 2);
        shiftY = clamp(shiftY - down / zoom, whole.height() / whole.zoom() / 2);
    }

    /** Brings a point of the map to the middle, if it is out of view or near the edge. */
    void reveal(MapViewport whole, double x, double y) {
        MapViewport view = viewport(whole);
        double across = view.width() / 2.0 - view.screenX(x);
        double down = view.height() / 2.0 - view.screenY(y);
        if (magnification > 1 && (Math.abs(across) > 0.42 * view.width() || Math.abs(down) > 0.42 * view.height())) {
            pan(whole, across, down);
        }
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}

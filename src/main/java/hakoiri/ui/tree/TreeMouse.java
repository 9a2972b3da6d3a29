package hakoiri.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import javax.swing.SwingUtilities;

/** The mouse in the tree's view: a click selects, a drag pans, and the wheel zooms. */
final class TreeMouse extends MouseAdapter {
    private static final double ZOOM_PER_NOTCH = 1.22;
    private static final int PAN_PER_NOTCH = 60;

    /** A hand that moves less than this between press and release meant a click. */
    private static final double LEAST_DRAG = 4;

    private final TreeView view;
    private Point2D last = new Point2D.Double();
    private boolean isDragging;
    private boolean isInOverview;

    TreeMouse(TreeView view) {
        this.view = view;
    }

    /** Where an event happened, before the user's scaling. */
    static Point2D pointOf(MouseEvent event) {
        return new Point2D.Double(UIScale.unscale((float) event.getX()), UIScale.unscale((float) event.getY()));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        last = pointOf(event);
        isDragging = false;
        isInOverview =
                view.showsOverview() && TreeOverview.boundsIn(view.viewSize()).contains(last);
        if (isInOverview) {
            mouseDragged(event);
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Point2D now = pointOf(event);
        Point2D before = last;
        isDragging |= isInOverview || now.distance(before) >= LEAST_DRAG;
        if (isInOverview) {
            view.move(port -> {
                Point2D there = TreeOverview.locate(port.scene(), view.viewSize(), now);
                port.centreOn(there.getX(), there.getY());
            });
        } else if (isDragging) {
            last = now;
            view.move(port -> port.pan(before.getX() - now.getX(), before.getY() - now.getY()));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (isDragging || !SwingUtilities.isLeftMouseButton(event)) {
            return;
        }
        // The first click of two has selected the board, which may have moved since.
        if (event.getClickCount() == 2) {
            view.activate();
        } else {
            view.at(pointOf(event)).ifPresent(view::select);
        }
    }

    /** X11 reports a wheel that is tilted, and a sideways swipe, as the wheel with Shift. */
    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        double notches = event.getPreciseWheelRotation();
        if (event.isShiftDown()) {
            view.move(port -> port.pan(PAN_PER_NOTCH * notches, 0));
        } else {
            view.zoom(Math.pow(ZOOM_PER_NOTCH, -notches), pointOf(event));
        }
    }
}

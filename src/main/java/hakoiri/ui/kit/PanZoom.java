package hakoiri.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/**
 * The mouse and the keys of a view that pans and zooms. A drag and the arrows pan; the wheel, plus and minus zoom; 0 and
 * Home show everything. Points and distances are in the component's pixels.
 */
public final class PanZoom extends MouseAdapter {
    /** What the gestures act on. */
    public interface Target {
        /** Moves the view, so that its content moves the other way. */
        void pan(double right, double down);

        /** A key has no pointer, and leaves it to the view which point stays in place. */
        void zoom(double factor, Optional<Point> pointer);

        void fit();

        void click(Point point);

        /** Follows a {@link #click} at the same point. */
        void doubleClick(Point point);

        /** The end of a drag. */
        default void drop(Point point) {}

        /** What follows the pointer, in place of panning, if a press here is on a control inside the view. */
        default Optional<Consumer<Point>> controlAt(Point pressed) {
            return Optional.empty();
        }
    }

    private static final double ZOOM_PER_NOTCH = 1.25;
    private static final double ZOOM_PER_KEY = 1.4;
    private static final int PAN_STEP = 75;
    /** A pointer that moves less than this between press and release has clicked. */
    private static final int DRAG_THRESHOLD = 4;

    private final Target target;
    private Consumer<Point> drag = this::panTo;
    private Point last = new Point();
    private boolean isDragging;

    private PanZoom(Target target) {
        this.target = target;
    }

    /** The arrows pan after a prefix such as {@code "shift "}, since a view may select with the plain ones. */
    public static void install(JComponent view, String arrowPrefix, Target target) {
        PanZoom input = new PanZoom(target);
        view.addMouseListener(input);
        view.addMouseMotionListener(input);
        view.addMouseWheelListener(input);
        Keys.bindArrows(view, arrowPrefix, way -> input.panSteps(way.columns(), way.rows()));
        Keys.bind(view, "HOME", target::fit);
        // The typed character is bound, since its key differs from one keyboard to the next.
        DigitKeys.onTyped(view, input::type);
    }

    private boolean type(char key) {
        switch (key) {
            case '+', '=' -> target.zoom(ZOOM_PER_KEY, Optional.empty());
            case '-' -> target.zoom(1 / ZOOM_PER_KEY, Optional.empty());
            case '0' -> target.fit();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void panSteps(double right, double down) {
        target.pan(right * UIScale.scale(PAN_STEP), down * UIScale.scale(PAN_STEP));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        event.getComponent().requestFocusInWindow();
        last = event.getPoint();
        Optional<Consumer<Point>> control =
                SwingUtilities.isLeftMouseButton(event) ? target.controlAt(last) : Optional.empty();
        control.ifPresent(pressed -> pressed.accept(last));
        isDragging = control.isPresent();
        drag = control.orElse(this::panTo);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        isDragging |= last.distance(event.getPoint()) >= UIScale.scale(DRAG_THRESHOLD);
        if (isDragging) {
            drag.accept(event.getPoint());
        }
    }

    private void panTo(Point now) {
        target.pan(last.x - now.x, last.y - now.y);
        last = now;
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (!SwingUtilities.isLeftMouseButton(event)) {
            return;
        }
        if (isDragging) {
            target.drop(event.getPoint());
        } else if (event.getClickCount() == 2) {
            target.doubleClick(event.getPoint());
        } else {
            target.click(event.getPoint());
        }
    }

    /** X11 reports a wheel that is tilted, and a sideways swipe, as the wheel with Shift. */
    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        double notches = event.getPreciseWheelRotation();
        if (event.isShiftDown()) {
            panSteps(notches, 0);
        } else {
            target.zoom(Math.pow(ZOOM_PER_NOTCH, -notches), Optional.of(event.getPoint()));
        }
    }
}

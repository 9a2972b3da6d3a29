package hakoiri.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** A component that paints itself with antialiasing, and that a screen reader can name. */
public abstract class PaintedComponent extends JComponent implements Accessible {
    private static final long serialVersionUID = 1;

    /** It is 0 until one is set. */
    private double ownScale;

    private @Nullable String cellName;

    protected abstract void draw(Graphics2D g);

    /** How much larger than usual its text and marks are. That is the user's zoom, unless it has a scale of its own. */
    public final double scale() {
        return ownScale > 0 ? ownScale : UIScale.getUserScaleFactor();
    }

    public final void setScale(double scale) {
        ownScale = scale;
    }

    /** A length in its pixels, in the units in which it paints. */
    public final int unscaled(int pixels) {
        return (int) Math.round(pixels / scale());
    }

    /** For one that shows whether it has the focus. */
    public final void repaintOnFocus() {
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                repaint();
            }
        });
    }

    protected final void drawFocusRing(Graphics2D g) {
        if (hasFocus()) {
            g.setColor(UIManager.getColor("Component.focusedBorderColor"));
            g.setStroke(Painting.pen(UIScale.scale(3f)));
            g.drawRect(0, 0, getWidth(), getHeight());
        }
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        Graphics2D g = Painting.smooth(graphics);
        draw(g);
        g.dispose();
    }

    /**
     * Names a cell renderer for the cell that it now stands for. A list's cells all listen to their shared renderer, so
     * {@code setAccessibleName} would send an event to every cell each time that one was read or painted.
     */
    protected final void nameCell(String name) {
        cellName = name;
    }

    /** The parts of its picture, which a screen reader finds before the components that lie on it. */
    protected List<PaintedPart> parts() {
        return List.of();
    }

    @Override
    public final AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new CanvasContext();
        }
        return accessibleContext;
    }

    private final class CanvasContext extends AccessibleJComponent {
        private static final long serialVersionUID = 1;

        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.CANVAS;
        }

        @Override
        public @Nullable String getAccessibleName() {
            return cellName != null ? cellName : super.getAccessibleName();
        }

        @Override
        public int getAccessibleChildrenCount() {
            return parts().size() + super.getAccessibleChildrenCount();
        }

        @Override
        public @Nullable Accessible getAccessibleChild(int index) {
            List<PaintedPart> parts = parts();
            return index >= 0 && index < parts.size()
                    ? parts.get(index)
                    : super.getAccessibleChild(index - parts.size());
        }
    }
}

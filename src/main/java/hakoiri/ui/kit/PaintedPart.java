package hakoiri.ui.kit;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * A part of a {@link PaintedComponent}'s picture, as an accessible child of it. It is in no container, and is a component only
 * to inherit Swing's implementation of the accessibility interfaces.
 */
public final class PaintedPart extends JComponent implements Accessible {
    private static final long serialVersionUID = 1;

    private final PaintedComponent owner;
    private final int index;
    private final transient Supplier<Rectangle> area;

    /** The index is its place among the owner's parts, and the area is in the owner's coordinates. */
    public PaintedPart(PaintedComponent owner, int index, Supplier<Rectangle> area) {
        this.owner = owner;
        this.index = index;
        this.area = area;
        setFocusable(false);
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new PartContext();
            accessibleContext.setAccessibleParent(owner);
        }
        return accessibleContext;
    }

    private final class PartContext extends AccessibleJComponent {
        private static final long serialVersionUID = 1;

        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.LABEL;
        }

        @Override
        public int getAccessibleIndexInParent() {
            return index;
        }

        @Override
        public AccessibleStateSet getAccessibleStateSet() {
            AccessibleStateSet states = super.getAccessibleStateSet();
            if (isShowing()) {
                states.add(AccessibleState.SHOWING);
            }
            return states;
        }

        @Override
        public boolean isShowing() {
            return owner.isShowing();
        }

        @Override
        public Rectangle getBounds() {
            return area.get();
        }

        @Override
        public Dimension getSize() {
            return getBounds().getSize();
        }

        @Override
        public Point getLocation() {
            return getBounds().getLocation();
        }

        @Override
        public @Nullable Point getLocationOnScreen() {
            if (!isShowing()) {
                return null;
            }
            Point corner = owner.getLocationOnScreen();
            corner.translate(getLocation().x, getLocation().y);
            return corner;
        }
    }
}

package hakoiri.ui.levels;

import javax.accessibility.AccessibleContext;
import javax.swing.JList;
import javax.swing.event.ListSelectionEvent;

/**
 * A list whose selection is steered from a text field, which keeps the focus and describes the selection. It sends no event of
 * its own for that, because a screen reader would leave the field to follow it.
 */
final class QuietList<T> extends JList<T> {
    private static final long serialVersionUID = 1;

    QuietList() {
        setFocusable(false);
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJList() {
                private static final long serialVersionUID = 1;

                @Override
                public void valueChanged(ListSelectionEvent event) {}
            };
        }
        return accessibleContext;
    }
}

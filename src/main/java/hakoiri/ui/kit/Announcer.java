package hakoiri.ui.kit;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.Objects;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * Has a screen reader speak a message. Swing has no live regions, and a screen reader listens only to the component that has the
 * focus, so the message becomes that component's description.
 */
public final class Announcer {
    /** One command may send several messages and move the focus. After this delay, the last message goes to the new owner. */
    private static final int DELAY_MILLIS = 50;

    private final JComponent source;
    private final Timer delay = new Timer(DELAY_MILLIS, event -> deliver());
    private String pending = "";
    private @Nullable Replacement replacement;

    /** Gives a component its own description back when it loses the focus. */
    private final class Replacement extends FocusAdapter {
        private final Component owner;
        private final @Nullable String original;
        private String words = "";

        Replacement(Component owner) {
            this.owner = owner;
            original = owner.getAccessibleContext().getAccessibleDescription();
            owner.addFocusListener(this);
        }

        boolean isInPlace() {
            return words.equals(owner.getAccessibleContext().getAccessibleDescription());
        }

        @Override
        public void focusLost(FocusEvent event) {
            owner.removeFocusListener(this);
            replacement = null;
            // Until the next owner has announced itself, a screen reader would speak this change.
            SwingUtilities.invokeLater(() -> {
                if (isInPlace()) {
                    owner.getAccessibleContext().setAccessibleDescription(original);
                }
            });
        }
    }

    /** The introduction is spoken when the source first gets the focus. Each message then takes its place. */
    public Announcer(JComponent source, String introduction) {
        this.source = source;
        source.putClientProperty(Announcer.class, this);
        source.getAccessibleContext().setAccessibleDescription(introduction);
        delay.setRepeats(false);
    }

    public void say(String words) {
        pending = words;
        delay.start();
    }

    /** A component with its own announcer is left alone. It may be the board of the next level, which is introducing itself. */
    private void deliver() {
        describe(source, pending);
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        if (focused instanceof JTree tree) {
            sayInTree(tree, pending);
        } else if (focused instanceof JComponent other
                && other instanceof Accessible
                && other.getClientProperty(Announcer.class) == null) {
            sayIn(other, pending);
        }
    }

    private void sayIn(Component focused, String words) {
        Replacement current = replacement;
        if (current == null || !current.isInPlace()) {
            focused.removeFocusListener(current);
            current = new Replacement(focused);
            replacement = current;
        }
        current.words = describe(focused, words);
    }

    /** In a tree, a screen reader follows the active row and not the tree, so the message stands in for a row. */
    private static void sayInTree(JTree tree, String words) {
        JLabel row = new JLabel(words);
        row.getAccessibleContext().setAccessibleParent(tree);
        tree.getAccessibleContext()
                .firePropertyChange(AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, null, row);
    }

    /** A description that does not change fires no event, so a repeated message differs by a space at its end. */
    private static String describe(Component component, String words) {
        AccessibleContext context = component.getAccessibleContext();
        String distinct = Objects.equals(words, context.getAccessibleDescription()) ? words + " " : words;
        context.setAccessibleDescription(distinct);
        return distinct;
    }
}

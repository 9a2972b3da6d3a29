package hakoiri.ui.kit;

import static java.awt.event.InputEvent.ALT_DOWN_MASK;
import static java.awt.event.InputEvent.CTRL_DOWN_MASK;
import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_MINUS;
import static java.awt.event.KeyEvent.VK_PAGE_DOWN;
import static java.awt.event.KeyEvent.VK_PAGE_UP;
import static java.awt.event.KeyEvent.VK_PLUS;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;

import hakoiri.puzzle.Direction;
import hakoiri.text.Text;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;

/** Binds keys to actions, and names keys in the user's language. */
public final class Keys {
    private static final Map<Integer, String> WORDS = Map.of(
            VK_SPACE,
            "key.space",
            VK_ESCAPE,
            "key.escape",
            VK_PAGE_UP,
            "key.pageUp",
            VK_PAGE_DOWN,
            "key.pageDown",
            VK_LEFT,
            "key.left",
            VK_RIGHT,
            "key.right",
            VK_PLUS,
            "key.plus",
            VK_MINUS,
            "key.minus");

    private Keys() {}

    /** Binds a key, written in {@link KeyStroke}'s notation, for as long as the component has the focus. */
    public static void bind(JComponent component, String stroke, Runnable effect) {
        component.getInputMap().put(KeyStroke.getKeyStroke(stroke), stroke);
        component.getActionMap().put(stroke, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                effect.run();
            }
        });
    }

    /** Binds the arrows and those of the number pad, after a prefix such as {@code "shift "}. */
    public static void bindArrows(JComponent component, String prefix, Consumer<Direction> effect) {
        for (Direction direction : Direction.values()) {
            bind(component, prefix + direction.name(), () -> effect.accept(direction));
            bind(component, prefix + "KP_" + direction.name(), () -> effect.accept(direction));
        }
    }

    /** Removes a control's own bindings for these keys, so that they reach the window's own actions. */
    public static void release(JComponent component, String... strokes) {
        for (String stroke : strokes) {
            component.getInputMap().put(KeyStroke.getKeyStroke(stroke), "none");
            component
                    .getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
                    .put(KeyStroke.getKeyStroke(stroke), "none");
        }
    }

    /** Makes Tab move the focus instead of typing a tab. */
    public static void letTabLeave(JTextArea area) {
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    }

    public static String describe(List<KeyStroke> keys, Text text) {
        return keys.stream().map(key -> describe(key, text)).collect(Collectors.joining(", "));
    }

    private static String describe(KeyStroke key, Text text) {
        String word = WORDS.get(key.getKeyCode());
        return ((key.getModifiers() & CTRL_DOWN_MASK) != 0 ? "Ctrl+" : "")
                + ((key.getModifiers() & ALT_DOWN_MASK) != 0 ? "Alt+" : "")
                + ((key.getModifiers() & SHIFT_DOWN_MASK) != 0 ? "Shift+" : "")
                + (word == null ? KeyEvent.getKeyText(key.getKeyCode()) : text.get(word));
    }
}

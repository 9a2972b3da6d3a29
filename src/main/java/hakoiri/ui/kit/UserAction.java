package hakoiri.ui.kit;

import hakoiri.text.Text;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** A command that the user can give. Its menu item, its buttons, its keys and its line in the help all come from this object. */
public final class UserAction extends AbstractAction {
    private static final long serialVersionUID = 1;

    private final String id;
    private final transient Runnable effect;
    private final transient List<KeyStroke> keys = new ArrayList<>();
    private transient BooleanSupplier isPossible = () -> true;
    private transient @Nullable BooleanSupplier isOn;
    private boolean isRunning;

    /** Its label is the phrase {@code action.ID}, in which {@code &} marks the mnemonic. */
    public UserAction(Text text, String id, Runnable effect) {
        this.id = id;
        this.effect = effect;
        label(text.get("action." + id));
    }

    public UserAction label(String label) {
        int mark = label.indexOf('&');
        putValue(NAME, label.replace("&", ""));
        if (mark >= 0) {
            putValue(MNEMONIC_KEY, KeyEvent.getExtendedKeyCodeForChar(label.charAt(mark + 1)));
            putValue(DISPLAYED_MNEMONIC_INDEX_KEY, mark);
        }
        return this;
    }

    /** Adds a key in {@link KeyStroke}'s notation. The first is the one that menus show. */
    public UserAction key(String stroke) {
        keys.add(KeyStroke.getKeyStroke(stroke));
        putValue(ACCELERATOR_KEY, keys.get(0));
        return this;
    }

    public UserAction icon(ActionIcon icon) {
        putValue(LARGE_ICON_KEY, icon.icon());
        return this;
    }

    public UserAction when(BooleanSupplier condition) {
        isPossible = condition;
        return this;
    }

    /** Makes it a toggle or a radio item, which is selected while the condition holds. */
    public UserAction onWhen(BooleanSupplier condition) {
        isOn = condition;
        return this;
    }

    public String id() {
        return id;
    }

    public String name() {
        return ((String) getValue(NAME)).replace("…", "");
    }

    public boolean isSwitch() {
        return isOn != null;
    }

    public List<KeyStroke> keys() {
        return List.copyOf(keys);
    }

    /** Makes its keys work anywhere in the component's window. */
    public void bind(JComponent component) {
        component.getActionMap().put(id, this);
        keys.forEach(
                key -> component.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(key, id));
    }

    public void refresh() {
        setEnabled(isPossible.getAsBoolean());
        if (isOn != null) {
            putValue(SELECTED_KEY, isOn.getAsBoolean());
        }
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        perform();
    }

    public void perform() {
        // A held key repeats while a dialog is being built, and its repeats arrive while that dialog is open.
        if (isRunning) {
            return;
        }
        isRunning = true;
        try {
            effect.run();
        } finally {
            isRunning = false;
        }
        refresh();
    }
}

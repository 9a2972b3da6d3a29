package hakoiri.ui;

import hakoiri.ui.kit.DigitKeys;
import hakoiri.ui.settings.Preferences;
import java.awt.KeyEventPostProcessor;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.SwingUtilities;

/**
 * Makes Ctrl with a plus, a minus or a digit work on every keyboard. A menu item knows one key code, but these characters
 * are also on the keypad, and on other keys in each layout. This sees only the presses that nothing else has used.
 */
record LayoutKeys(Window window, Preferences preferences) implements KeyEventPostProcessor {
    @Override
    public boolean postProcessKeyEvent(KeyEvent event) {
        boolean isCtrlPress = event.getID() == KeyEvent.KEY_PRESSED && event.isControlDown() && !event.isAltDown();
        if (!isCtrlPress || event.isConsumed() || !window.isFocused()) {
            return false;
        }
        switch (event.getKeyChar()) {
            case '+', '=' -> preferences.changeZoom(1);
            case '-' -> preferences.changeZoom(-1);
            default -> {
                Optional<Character> digit = DigitKeys.digitOf(event);
                if (digit.isEmpty() || !pressWithCtrl(digit.get(), event)) {
                    return false;
                }
            }
        }
        event.consume();
        return true;
    }

    /** Returns whether any command has that key. */
    private static boolean pressWithCtrl(char digit, KeyEvent instead) {
        return SwingUtilities.processKeyBindings(new KeyEvent(
                instead.getComponent(),
                KeyEvent.KEY_PRESSED,
                instead.getWhen(),
                InputEvent.CTRL_DOWN_MASK,
                KeyEvent.getExtendedKeyCodeForChar(digit),
                digit));
    }
}

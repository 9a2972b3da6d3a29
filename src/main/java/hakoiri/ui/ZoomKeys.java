package hakoiri.ui;

import hakoiri.ui.kit.Zoom;
import hakoiri.ui.model.Preferences;
import java.awt.KeyEventPostProcessor;
import java.awt.Window;
import java.awt.event.KeyEvent;

/**
 * Zooms at Ctrl with any key that types a plus, a minus or a zero. A menu item knows one key code, but these characters
 * are also on the keypad, and on other keys in each layout. This sees only the presses that nothing else has used.
 */
record ZoomKeys(Window window, Preferences preferences) implements KeyEventPostProcessor {
    @Override
    public boolean postProcessKeyEvent(KeyEvent event) {
        boolean isCtrlPress = event.getID() == KeyEvent.KEY_PRESSED && event.isControlDown() && !event.isAltDown();
        if (!isCtrlPress || event.isConsumed() || !window.isFocused()) {
            return false;
        }
        switch (event.getKeyChar()) {
            case '+', '=' -> preferences.changeZoom(1);
            case '-' -> preferences.changeZoom(-1);
            case '0' -> preferences.setZoom(Zoom.NORMAL);
            default -> {
                return false;
            }
        }
        event.consume();
        return true;
    }
}

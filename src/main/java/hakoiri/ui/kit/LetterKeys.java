package hakoiri.ui.kit;

import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import java.util.List;

/**
 * Makes shortcuts and mnemonics work when the first keyboard layout is not Latin. Java takes key codes from that layout
 * alone, and has none for a Cyrillic or Greek letter. This gives such a key the code of a Latin letter before any
 * component sees it. The character that the key types stays as it is.
 */
public final class LetterKeys implements KeyEventDispatcher {
    /** A row of letters on a QWERTY keyboard, with the number that X11 gives its first key. */
    private record KeyRow(int firstPlace, String letters) {}

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() != KeyEvent.KEY_TYPED && event.getKeyCode() == KeyEvent.VK_UNDEFINED) {
            event.setKeyCode(codeOf(event));
        }
        return false;
    }

    private static int codeOf(KeyEvent event) {
        char typed = event.getKeyChar();
        // If the user also has a Latin layout, X11 takes the control character from it, so Dvorak and AZERTY are
        // followed.
        if (event.isControlDown() && typed >= 1 && typed <= 26) {
            return KeyEvent.VK_A + typed - 1;
        }
        if (!Character.isLetter(typed)) {
            return KeyEvent.VK_UNDEFINED;
        }
        if (Character.UnicodeScript.of(typed) == Character.UnicodeScript.LATIN) {
            return typed <= 'z' ? Character.toUpperCase(typed) : KeyEvent.VK_UNDEFINED;
        }
        int place = DigitKeys.placeOf(event);
        for (KeyRow row :
                List.of(new KeyRow(24, "QWERTYUIOP"), new KeyRow(38, "ASDFGHJKL"), new KeyRow(52, "ZXCVBNM"))) {
            int index = place - row.firstPlace();
            if (index >= 0 && index < row.letters().length()) {
                return row.letters().charAt(index);
            }
        }
        return KeyEvent.VK_UNDEFINED;
    }
}

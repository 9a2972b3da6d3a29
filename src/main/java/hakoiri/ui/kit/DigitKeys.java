package hakoiri.ui.kit;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JComponent;

/**
 * Finds the digit that a key stands for on any keyboard. On AZERTY and some other layouts, the number row types its
 * digits only with Shift, and its key codes are those of other characters.
 */
public final class DigitKeys {
    /** X11 numbers the keys by their place. Java tells that number only in an event's description. */
    private static final Pattern PLACE = Pattern.compile("rawCode=([0-9]+)");

    private static final String NUMBER_ROW = "1234567890";
    private static final int PLACE_OF_ONE = 10;

    private DigitKeys() {}

    /** The digit that a press types, as on the keypad, or else the one that is printed on its key of the number row. */
    public static Optional<Character> digitOf(KeyEvent press) {
        if (NUMBER_ROW.indexOf(press.getKeyChar()) >= 0) {
            return Optional.of(press.getKeyChar());
        }
        // Some X servers for other systems have letters at these places.
        boolean isLetter = press.getKeyCode() >= KeyEvent.VK_A && press.getKeyCode() <= KeyEvent.VK_Z;
        if (isLetter || press.isShiftDown() || press.isAltGraphDown()) {
            return Optional.empty();
        }
        int index = placeOf(press) - PLACE_OF_ONE;
        return index >= 0 && index < NUMBER_ROW.length() ? Optional.of(NUMBER_ROW.charAt(index)) : Optional.empty();
    }

    /** The number that X11 gives the key, or 0 if Java does not tell it. */
    static int placeOf(KeyEvent event) {
        Matcher place = PLACE.matcher(event.paramString());
        return place.find() ? Integer.parseInt(place.group(1)) : 0;
    }

    /**
     * Offers each character that is typed without Ctrl or Alt. If it is of no use, its key's digit is offered instead.
     *
     * @param use acts on a character, and tells whether it meant anything
     */
    public static void onTyped(JComponent component, Predicate<Character> use) {
        component.addKeyListener(new KeyAdapter() {
            private Optional<Character> digit = Optional.empty();

            // Only the press tells which key it was.
            @Override
            public void keyPressed(KeyEvent event) {
                digit = digitOf(event);
            }

            @Override
            public void keyTyped(KeyEvent event) {
                boolean isUsed = !event.isControlDown()
                        && !event.isAltDown()
                        && (use.test(event.getKeyChar()) || digit.filter(use).isPresent());
                if (isUsed) {
                    event.consume();
                }
                digit = Optional.empty();
            }
        });
    }
}

package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Boards;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Zoom;
import hakoiri.ui.settings.Pane;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JComponent;
import javax.swing.JToggleButton;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

/** Sends the events that Java makes of AZERTY and Russian keyboards and of the keypad, so the screen's layout stays as it is. */
class KeyboardLayoutTest extends WindowTest {
    private static final String AZERTY_ROW = "&é\"'(-è_çà";
    private static final int CTRL = InputEvent.CTRL_DOWN_MASK;
    private static final int SHIFT = InputEvent.SHIFT_DOWN_MASK;

    @Test
    void ctrlAndADigitShowsAPaneOrResetsTheSize() {
        open("nivel_1");
        azerty(2, CTRL);
        expect(app.model()::pane, Pane.TREE);
        azerty(6, CTRL | SHIFT);
        expect(app.model()::pane, Pane.REVIEW);
        keypad(1, CTRL);
        expect(app.model()::pane, Pane.SOLUTION);
        azerty(6, CTRL);
        expect(app.model().preferences()::zoom, Zoom.stepFrom(Zoom.NORMAL, -1));
        awaitFocus("board");
        azerty(0, CTRL);
        expect(app.model().preferences()::zoom, Zoom.NORMAL);
    }

    @Test
    void theKeyThatTheTabShowsForTheReviewIsTheSameOnEveryLayout() {
        open("nivel_1");
        assertThat(find("pane.review", JComponent.class).getToolTipText()).startsWith("Review (F4");
        press("F4");
        expect(app.model()::pane, Pane.REVIEW);
    }

    @Test
    void aDigitChoosesAWheelOfTheLock() {
        open("rodas");
        for (int modifiers : List.of(0, SHIFT)) {
            for (int wheel : List.of(2, 4, 3, 1)) {
                azerty(wheel, modifiers);
                assertThat(read(app.model().level().board()::selected)).isEqualTo(wheel - 1);
            }
        }
    }

    @Test
    void aDigitChoosesTheEditorsTool() {
        open("nivel_1");
        press("ctrl+N");
        awaitFocus("canvas");
        azerty(2, 0);
        expect(find("tool.move", JToggleButton.class)::isSelected, true);
        azerty(4, SHIFT);
        expect(find("tool.wall", JToggleButton.class)::isSelected, true);
        keypad(8, 0);
        expect(find("tool.erase", JToggleButton.class)::isSelected, true);
    }

    @Test
    void digitsSelectAPieceByItsNumber() {
        open(Boards.level("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"));
        azerty(1, 0);
        azerty(2, 0);
        assertThat(read(() -> {
                    BoardModel board = app.model().level().board();
                    return board.puzzle().wording().nameOf(board.selected());
                }))
                .isEqualTo("12");
    }

    @Test
    void shortcutsAndMnemonicsWorkWhenACyrillicLayoutComesFirst() {
        open("nivel_1");
        // With no Latin layout, Ctrl and the key of N give a Cyrillic letter.
        send(57, KeyEvent.VK_UNDEFINED, 'т', CTRL);
        awaitFocus("canvas");
        press("ESCAPE");
        awaitFocus("board");
        send(41, KeyEvent.VK_UNDEFINED, 'а', InputEvent.ALT_DOWN_MASK);
        expect(() -> MenuSelectionManager.defaultManager().getSelectedPath().length > 0, true);
        GuiActionRunner.execute(() -> MenuSelectionManager.defaultManager().clearSelectedPath());
        awaitFocus("board");
        // With Dvorak as the second layout, Ctrl+L is on the key of P, and gives a form feed.
        send(33, KeyEvent.VK_UNDEFINED, '\f', CTRL);
        dialog("chooser");
    }

    @Test
    void javaTellsThePlaceOfARealKey() {
        open("nivel_1");
        List<String> presses = new CopyOnWriteArrayList<>();
        find("board", JComponent.class).addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                presses.add(event.paramString());
            }
        });
        press("2");
        expect(presses::size, 1);
        assertThat(presses.get(0)).contains("rawCode=11,");
    }

    private static void azerty(int digit, int modifiers) {
        int index = (digit + 9) % 10;
        char own = AZERTY_ROW.charAt(index);
        char typed = (modifiers & SHIFT) == 0 ? own : Character.forDigit(digit, 10);
        send(10 + index, KeyEvent.getExtendedKeyCodeForChar(own), typed, modifiers);
    }

    private static void keypad(int digit, int modifiers) {
        send(87, KeyEvent.VK_NUMPAD0 + digit, Character.forDigit(digit, 10), modifiers);
    }

    private static void send(int place, int code, char typed, int modifiers) {
        // A key may open a modal dialog, so the test must not wait for its handler to return.
        SwingUtilities.invokeLater(() -> {
            Component owner =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            owner.dispatchEvent(new KeyEvent(owner, KeyEvent.KEY_PRESSED, 1, modifiers, code, typed) {
                private static final long serialVersionUID = 1;

                @Override
                public String paramString() {
                    return super.paramString().replace("rawCode=0", "rawCode=" + place);
                }
            });
            owner.dispatchEvent(new KeyEvent(owner, KeyEvent.KEY_TYPED, 1, modifiers, KeyEvent.VK_UNDEFINED, typed));
            owner.dispatchEvent(new KeyEvent(owner, KeyEvent.KEY_RELEASED, 1, modifiers, code, typed));
        });
        GuiActionRunner.execute(() -> {});
    }
}

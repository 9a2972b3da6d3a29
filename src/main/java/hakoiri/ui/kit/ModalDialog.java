package hakoiri.ui.kit;

import hakoiri.text.Text;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.BooleanSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** A modal dialog with a row of buttons. Esc and the window's own button close it. */
public final class ModalDialog {
    private final JDialog dialog;
    private final Text text;
    private final JPanel buttons = Widgets.panel("insets 0 12 12 12, nogrid, alignx right", "", "");
    private BooleanSupplier mayClose = () -> true;

    public ModalDialog(Component parent, Text text, String id, String title) {
        this.text = text;
        Window owner = parent instanceof Window window ? window : SwingUtilities.getWindowAncestor(parent);
        dialog = new JDialog(owner, title, Dialog.ModalityType.DOCUMENT_MODAL);
        dialog.setName(id);
        dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                askToClose();
            }
        });
        new UserAction(text, "close", this::askToClose).key("ESCAPE").bind(dialog.getRootPane());
        dialog.add(buttons, BorderLayout.SOUTH);
    }

    public JDialog dialog() {
        return dialog;
    }

    public JButton button(UserAction action) {
        JButton button = Widgets.button(action);
        buttons.add(button, "wmin 84");
        return button;
    }

    /** Adds the button that Enter presses. */
    public JButton defaultButton(String id, Runnable effect) {
        JButton button = button(new UserAction(text, id, effect));
        dialog.getRootPane().setDefaultButton(button);
        return button;
    }

    public void closeButton(String id) {
        button(new UserAction(text, id, this::askToClose));
    }

    /** Esc and the close buttons will close the dialog only if this condition holds. */
    public void guard(BooleanSupplier condition) {
        mayClose = condition;
    }

    private void askToClose() {
        if (mayClose.getAsBoolean()) {
            close();
        }
    }

    public void close() {
        dialog.dispose();
    }

    /** Returns when the dialog has been closed. */
    public void show(JComponent content) {
        dialog.add(content, BorderLayout.CENTER);
        // The dialog is packed twice, because the height of wrapped text depends on the width from the first pass.
        dialog.pack();
        dialog.pack();
        dialog.setSize(Screen.limit(dialog.getSize()));
        dialog.setMinimumSize(new Dimension(dialog.getWidth() * 4 / 5, dialog.getHeight() * 4 / 5));
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
        // When two dialogs close at once, the window manager may give the focus to the one that is already gone.
        if (dialog.getOwner().isShowing()) {
            dialog.getOwner().toFront();
        }
    }
}

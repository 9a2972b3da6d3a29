package hakoiri.ui.kit;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * A row with one group of controls at each end. When it is too narrow, buttons that have an icon lose their text, and if
 * that is not enough, the second group goes to a row of its own.
 */
public final class ResponsiveRow extends JPanel {
    private static final long serialVersionUID = 1;
    private static final String FULL_TEXT = "fullText";

    private final JComponent first;
    private final JComponent second;
    private boolean isCompact;
    private boolean isWrapped;

    /** The width that the row needs with all of its text. */
    private int fullWidth;

    public ResponsiveRow(JComponent first, JComponent second) {
        super(null);
        this.first = first;
        this.second = second;
        add(first);
        add(second);
    }

    @Override
    public Dimension getPreferredSize() {
        int above = first.getPreferredSize().height;
        int below = second.getPreferredSize().height;
        return new Dimension(0, isWrapped ? above + below : Math.max(above, below));
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public void doLayout() {
        fullWidth = isCompact ? fullWidth : neededWidth();
        if (isCompact != fullWidth > getWidth()) {
            isCompact = !isCompact;
            relabel(first);
            relabel(second);
        }
        if (isWrapped != neededWidth() > getWidth()) {
            isWrapped = !isWrapped;
            // The parent is in the middle of laying out, and must do so again with the new height.
            SwingUtilities.invokeLater(this::revalidate);
        }
        Dimension start = first.getPreferredSize();
        Dimension end = second.getPreferredSize();
        if (isWrapped) {
            first.setBounds(0, 0, getWidth(), start.height);
            second.setBounds(0, start.height, Math.min(getWidth(), end.width), end.height);
        } else {
            first.setBounds(0, 0, getWidth() - end.width, getHeight());
            second.setBounds(getWidth() - end.width, 0, end.width, getHeight());
        }
    }

    private int neededWidth() {
        return first.getPreferredSize().width + second.getPreferredSize().width;
    }

    private void relabel(Container group) {
        for (Component control : group.getComponents()) {
            if (control instanceof AbstractButton button
                    && button.getIcon() != null
                    && (isCompact || button.getClientProperty(FULL_TEXT) != null)) {
                if (isCompact) {
                    button.putClientProperty(FULL_TEXT, button.getText());
                }
                button.setText(isCompact ? "" : (String) button.getClientProperty(FULL_TEXT));
            }
        }
    }
}

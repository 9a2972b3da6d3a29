package hakoiri.ui.kit;

import com.formdev.flatlaf.util.UIScale;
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

    /** At least the gap and the margins that a button gains with its text. With less, the text would come and go for ever. */
    private static final int ROOM_ROUND_TEXT = 40;

    private final JComponent first;
    private final JComponent second;
    private boolean isCompact;
    private boolean isWrapped;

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
        // Controls come and go, so the width of the row with all of its text is measured each time.
        isCompact = neededWidth() + widthOfHiddenText(first) + widthOfHiddenText(second) > getWidth();
        relabel(first);
        relabel(second);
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

    private static int widthOfHiddenText(Container group) {
        int width = 0;
        for (Component control : group.getComponents()) {
            if (control instanceof AbstractButton button
                    && button.isVisible()
                    && button.getClientProperty(FULL_TEXT) instanceof String full) {
                width += button.getFontMetrics(button.getFont()).stringWidth(full) + UIScale.scale(ROOM_ROUND_TEXT);
            }
        }
        return width;
    }

    private void relabel(Container group) {
        for (Component control : group.getComponents()) {
            if (control instanceof AbstractButton button && button.getIcon() != null) {
                if (isCompact && !button.getText().isEmpty()) {
                    button.putClientProperty(FULL_TEXT, button.getText());
                    button.setText("");
                } else if (!isCompact && button.getClientProperty(FULL_TEXT) instanceof String full) {
                    button.putClientProperty(FULL_TEXT, null);
                    button.setText(full);
                }
            }
        }
    }
}

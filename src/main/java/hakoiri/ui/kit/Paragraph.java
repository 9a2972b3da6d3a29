package hakoiri.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Plain text that wraps, and that asks for the height it needs at the width it has. */
public final class Paragraph extends JTextArea {
    private static final long serialVersionUID = 1;

    /** The width, before scaling, is what it assumes until it is laid out. */
    public Paragraph(String text, int width) {
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setLineWrap(true);
        setWrapStyleWord(true);
        setBorder(BorderFactory.createEmptyBorder());
        setBackground(new Color(0, true));
        DefaultCaret still = new DefaultCaret();
        still.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setCaret(still);
        say(text);
        setSize(UIScale.scale(width), Short.MAX_VALUE);
    }

    public void say(String text) {
        if (!text.equals(getText())) {
            setText(text);
        }
        getAccessibleContext().setAccessibleName(text);
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }
}

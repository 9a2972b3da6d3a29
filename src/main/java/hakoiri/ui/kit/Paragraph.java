package hakoiri.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** A read-only label that wraps its text. Its preferred height depends on its current width. */
public final class Paragraph extends JTextArea {
    private static final long serialVersionUID = 1;

    /** The width, in unscaled pixels, is used for wrapping until the first layout. */
    public Paragraph(String text, int width) {
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setLineWrap(true);
        setWrapStyleWord(true);
        setBorder(BorderFactory.createEmptyBorder());
        setBackground(new Color(0, true));
        DefaultCaret caret = new DefaultCaret();
        caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setCaret(caret);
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

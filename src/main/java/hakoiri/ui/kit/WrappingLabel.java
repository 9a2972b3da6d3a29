package hakoiri.ui.kit;

import hakoiri.draw.Painting;
import hakoiri.draw.WrappedText;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/**
 * A label that takes a second line where it would otherwise be cut short. It is for the window's first picture, which a
 * {@link Paragraph} would delay by loading all of Swing's text classes.
 */
public final class WrappingLabel extends JLabel {
    private static final long serialVersionUID = 1;
    private static final int MOST_LINES = 2;

    private boolean fits() {
        return getWidth() == 0 || super.getPreferredSize().width <= getWidth();
    }

    @Override
    public Dimension getPreferredSize() {
        Dimension line = super.getPreferredSize();
        return fits() ? line : new Dimension(getWidth(), MOST_LINES * line.height);
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }

    @Override
    public Dimension getMaximumSize() {
        return new Dimension(Short.MAX_VALUE, getPreferredSize().height);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean fitted = fits();
        super.setBounds(x, y, width, height);
        if (fits() != fitted) {
            // The parent is in the middle of laying out, and must do so again with the new height.
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (fits()) {
            super.paintComponent(graphics);
            return;
        }
        Graphics2D g = Painting.smooth(graphics);
        g.setColor(getForeground());
        WrappedText.fitted(getText(), getFont(), getWidth(), getHeight()).paint(g, 0, 0);
        g.dispose();
    }
}

package hakoiri.ui.kit;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;

/** Keeps windows within the screen. */
public final class Screen {
    /** Room for a title bar, which X11 adds only after a window is shown. */
    private static final int TITLE_BAR_HEIGHT = 28;

    private Screen() {}

    public static Dimension limit(Dimension size) {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        return new Dimension(Math.min(size.width, room.width), Math.min(size.height, room.height - TITLE_BAR_HEIGHT));
    }
}

package hakoiri.ui.kit;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Window;
import javax.swing.SwingUtilities;

/** Keeps windows within the screen. */
public final class Screen {
    /** Room for a title bar, which X11 adds only after a window is shown. */
    private static final int TITLE_BAR_HEIGHT = 28;

    private Screen() {}

    /** Gives a window another size, and moves it if it would stick out of its screen. */
    public static void resize(Window window, Dimension size) {
        Rectangle room = window.getGraphicsConfiguration().getBounds();
        Insets panels = window.getToolkit().getScreenInsets(window.getGraphicsConfiguration());
        window.setBounds(
                Math.max(
                        room.x + panels.left, Math.min(window.getX(), room.x + room.width - panels.right - size.width)),
                Math.max(
                        room.y + panels.top,
                        Math.min(window.getY(), room.y + room.height - panels.bottom - size.height)),
                size.width,
                size.height);
    }

    /** Whether the component's window fills its screen. */
    public static boolean isFullScreen(Component inWindow) {
        Window window = SwingUtilities.getWindowAncestor(inWindow);
        return window != null
                && window.equals(window.getGraphicsConfiguration().getDevice().getFullScreenWindow());
    }

    public static void toggleFullScreen(Component inWindow) {
        Window window = SwingUtilities.getWindowAncestor(inWindow);
        if (window != null) {
            window.getGraphicsConfiguration().getDevice().setFullScreenWindow(isFullScreen(inWindow) ? null : window);
        }
    }

    public static Dimension limit(Dimension size) {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        return new Dimension(Math.min(size.width, room.width), Math.min(size.height, room.height - TITLE_BAR_HEIGHT));
    }
}

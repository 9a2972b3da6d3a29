package hakoiri.ui.kit;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Window;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import javax.swing.JFrame;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;

/** Keeps windows within the screen. */
public final class Screen {
    /** Room for a title bar, which X11 adds only after a window is shown. */
    private static final int TITLE_BAR_HEIGHT = 28;

    private static final String FULL_SCREEN = "hakoiri.fullScreen";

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

    /** Whether the component's window was told to fill its screen. */
    public static boolean isFullScreen(Component inWindow) {
        JRootPane root = SwingUtilities.getRootPane(inWindow);
        return root != null && Boolean.TRUE.equals(root.getClientProperty(FULL_SCREEN));
    }

    /**
     * Asks the window manager to set or clear {@code _NET_WM_STATE_FULLSCREEN}. Java's only public way to do that is
     * exclusive mode, which also sets the display mode, so this calls the private method that sends the request alone.
     * The jar's manifest opens its package. On a Java that lacks the method, the window is maximised instead.
     */
    public static void toggleFullScreen(Component inWindow) {
        if (SwingUtilities.getWindowAncestor(inWindow) instanceof JFrame frame) {
            boolean fills = !isFullScreen(inWindow);
            frame.getRootPane().putClientProperty(FULL_SCREEN, fills);
            try {
                Method request = Class.forName("sun.awt.X11GraphicsDevice")
                        .getDeclaredMethod(
                                fills ? "enterFullScreenExclusive" : "exitFullScreenExclusive", Window.class);
                request.setAccessible(true);
                request.invoke(null, frame);
            } catch (ReflectiveOperationException | InaccessibleObjectException unavailable) {
                frame.setExtendedState(fills ? JFrame.MAXIMIZED_BOTH : JFrame.NORMAL);
            }
        }
    }

    public static Dimension limit(Dimension size) {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        return new Dimension(Math.min(size.width, room.width), Math.min(size.height, room.height - TITLE_BAR_HEIGHT));
    }
}

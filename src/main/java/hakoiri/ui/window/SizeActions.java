package hakoiri.ui.window;

import hakoiri.text.Text;
import hakoiri.ui.kit.Screen;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Zoom;
import hakoiri.ui.settings.Preferences;
import java.awt.Component;
import java.util.List;

/** The commands that make the window readable from the back of a room. */
final class SizeActions {
    private SizeActions() {}

    static List<UserAction> of(Text text, Preferences preferences, Component inWindow) {
        return List.of(
                new UserAction(text, "enlarge", () -> preferences.changeZoom(1))
                        .key("ctrl PLUS")
                        .when(() -> Zoom.stepFrom(preferences.zoom(), 1) != preferences.zoom()),
                new UserAction(text, "shrink", () -> preferences.changeZoom(-1))
                        .key("ctrl MINUS")
                        .when(() -> Zoom.stepFrom(preferences.zoom(), -1) != preferences.zoom()),
                new UserAction(text, "normalSize", () -> preferences.setZoom(Zoom.NORMAL)).key("ctrl 0"),
                new UserAction(text, "fullScreen", () -> Screen.toggleFullScreen(inWindow))
                        .key("F11")
                        .onWhen(() -> Screen.isFullScreen(inWindow)));
    }
}

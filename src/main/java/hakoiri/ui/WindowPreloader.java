package hakoiri.ui;

import hakoiri.draw.AppIcon;
import hakoiri.level.Catalogue;
import hakoiri.play.Game;
import hakoiri.puzzle.Direction;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.text.Language;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Preferences;
import hakoiri.ui.window.WindowContent;
import java.awt.Component;
import java.awt.Container;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;

/** Builds and paints the window's contents into an image, only to load the classes that a real start needs. */
public final class WindowPreloader {
    /** What only a real screen would load: the X11 toolkit, and the parts of AWT and Swing that talk to it. */
    private static final Pattern FOR_A_SCREEN = Pattern.compile(
            "(sun/awt/(X11/|event/|im/|datatransfer/|dnd/|util/|image/)?|sun/java2d/(x11/|xr/|pipe/|opengl/GLXG)?|sun/font/X|java/awt/(event/|peer/|dnd/)?"
                    + "|javax/swing/(JFrame|RepaintManager|BufferStrategy|Timer|Sorting|Layout|Popup|SwingPaint)|sun/swing/)[^/]*\\.class");

    private WindowPreloader() {}

    /** Whatever it stores goes under this folder. */
    public static void run(Path home) throws IOException, InterruptedException, InvocationTargetException {
        Themes.prepare();
        SwingUtilities.invokeAndWait(() -> {
            for (boolean dark : new boolean[] {true, false}) {
                Themes.install(dark);
                paintOnce(home);
            }
        });
        for (String name : List.of(
                "App",
                "App$1",
                "App$2",
                "DesktopScale",
                "DesktopTheme",
                "Display",
                "LayoutKeys",
                "Programs",
                "StartupTarget$Last",
                "StartupTarget$One",
                "StartupTarget$Saved",
                "StartupTarget$Several",
                "kit.Screen")) {
            Class.forName(App.class.getModule(), "hakoiri.ui." + name);
        }
        // A real start asks another program for the screen's resolution.
        DesktopScale.dpiIn(Programs.outputOf(List.of("true")).orElse(""));
        Path module = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.desktop");
        try (Stream<Path> files = Files.walk(module)) {
            files.map(file -> module.relativize(file).toString())
                    .filter(FOR_A_SCREEN.asMatchPredicate())
                    .forEach(file -> Class.forName(
                            JFrame.class.getModule(), file.replace(".class", "").replace('/', '.')));
        }
    }

    /** Swing lays out by itself only what is on a screen. */
    private static void layOut(Container container) {
        container.doLayout();
        for (Component child : container.getComponents()) {
            layOut((Container) child);
        }
    }

    private static void paintOnce(Path home) {
        try (Store store = new Store(Folders.of(Map.of("HOME", home.toString())), notice -> {})) {
            JRootPane root = new JRootPane();
            Game game = store.resume(store.lastLevel().orElseGet(Catalogue::first));
            WindowModel model = new WindowModel(store, new Preferences(store), game);
            new WindowContent(root, model, Language.ofEnvironment(Map.of()), title -> {}, () -> {})
                    .view()
                    .takeFocus();
            model.level().board().push(Direction.UP);
            root.setSize(800, 600);
            layOut(root);
            root.paint(new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB).getGraphics());
            WarmUp.run(game.level());
            AppIcon.image(32);
            model.close();
        }
    }
}

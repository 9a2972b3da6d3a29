package hakoiri.ui;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.AppIcon;
import hakoiri.draw.painters.Painters;
import hakoiri.level.Catalogue;
import hakoiri.play.Game;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.LetterKeys;
import hakoiri.ui.kit.Screen;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Zoom;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Preferences;
import hakoiri.ui.window.WindowContent;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/** The main window, from opening to closing. */
public final class App {
    private static final Dimension SMALLEST = new Dimension(660, 480);
    private static final Dimension LARGEST_FIRST = new Dimension(1200, 860);

    /** A narrower window would leave too little room for the Solver tab. */
    private static final int NARROWEST_FIRST = 820;

    private static final int HEIGHT_OF_BARS = 160;
    private static final int MARGIN_OF_BOARD = 80;

    private final Map<String, String> environment;
    private final Store store;
    private final Preferences preferences;
    private final JFrame frame;
    private final Runnable onClosed;
    private final WindowModel model;
    private final WindowContent content;
    private final LayoutKeys layoutKeys;
    private final LetterKeys letterKeys = new LetterKeys();
    private final Timer settled = new Timer(400, event -> rememberSize());
    private final BackgroundJob lastWrites = new BackgroundJob();
    private int zoom;

    /**
     * Opens the window. The environment says where things are kept and which language to speak.
     *
     * @param language the language for this run, if one was asked for
     */
    public App(StartupTarget opening, Map<String, String> environment, Optional<Language> language, Runnable onClosed) {
        this.environment = environment;
        this.onClosed = onClosed;
        Signal<Phrase> notices = new Signal<>();
        store = new Store(Folders.of(environment), notice -> SwingUtilities.invokeLater(() -> notices.send(notice)));
        preferences = new Preferences(store);
        language.ifPresent(preferences::useLanguageForNow);
        Themes.install(preferences.isDark());
        zoom = preferences.zoom();
        Zoom.apply(zoom);
        frame = new JFrame();
        model = new WindowModel(store, preferences, firstGame(opening));
        if (opening instanceof StartupTarget.One one) {
            model.level().setReading(one.reading());
            model.comments().remember(one.reading().level(), one.comments());
        }
        content = new WindowContent(
                frame.getRootPane(), model, Language.ofEnvironment(environment), frame::setTitle, this::quit);
        notices.listen(model::warn);
        preferences.restyled.then(this::followZoom);
        layoutKeys = new LayoutKeys(frame, preferences);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventPostProcessor(layoutKeys);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(letterKeys);
        show();
        if (opening instanceof StartupTarget.Several several) {
            content.view().navigator().offer(several.name(), several.entries());
        } else if (opening instanceof StartupTarget.Saved saved) {
            SwingUtilities.invokeLater(() -> content.view().navigator().open(saved.game()));
        }
        if (opening instanceof StartupTarget.OfLesson given) {
            content.present(given.name(), given.lesson());
        } else {
            SwingUtilities.invokeLater(content::offerDrafts);
        }
    }

    /** Opens the window for the whole life of the process. {@link Display} must have connected. */
    public static void launch(StartupTarget opening, Map<String, String> environment, Optional<Language> language) {
        SwingUtilities.invokeLater(() -> {
            App app = new App(opening, environment, language, () -> System.exit(0));
            Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> app.report(fault));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                app.store.close();
                app.model.exports().abort();
            }));
        });
        WarmUp.run(opening instanceof StartupTarget.One one ? one.reading().level() : Catalogue.first());
    }

    public JFrame frame() {
        return frame;
    }

    public WindowModel model() {
        return model;
    }

    /** Shows a fault of the program in the window. The details go to standard error, for a bug report. */
    @SuppressWarnings("CatchAndPrintStackTrace")
    void report(Throwable fault) {
        fault.printStackTrace();
        SwingUtilities.invokeLater(() -> model.warn(BackgroundJob.describe(fault)));
    }

    private Game firstGame(StartupTarget opening) {
        if (opening instanceof StartupTarget.Saved saved) {
            return store.resume(saved.game().level());
        }
        return store.resume(
                opening instanceof StartupTarget.One one
                        ? one.reading().level()
                        : store.lastLevel().orElseGet(Catalogue::first));
    }

    private void show() {
        frame.setName("main");
        frame.setIconImages(List.of(AppIcon.image(32), AppIcon.image(96)));
        frame.setMinimumSize(Screen.limit(UIScale.scale(SMALLEST)));
        frame.setSize(wantedSize());
        frame.setLocationRelativeTo(null);
        frame.setExtendedState(preferences.isMaximized() ? JFrame.MAXIMIZED_BOTH : JFrame.NORMAL);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent event) {
                // The desktop's theme is changed in another window, so coming back is the time to ask.
                if (preferences.theme() == Preferences.Theme.DESKTOP) {
                    DesktopTheme.ask(environment, preferences::setDesktopDark);
                }
            }

            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
        settled.setRepeats(false);
        frame.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                settled.restart();
            }
        });
        frame.setVisible(true);
        content.view().takeFocus();
    }

    private Dimension wantedSize() {
        return Screen.limit(UIScale.scale(unscaledSize()));
    }

    /** The size that the window had last. The first is as high as the screen allows, and as wide as the board then needs. */
    private Dimension unscaledSize() {
        return preferences.windowSize().orElseGet(() -> {
            int highest = (int) (LARGEST_FIRST.height * Zoom.desktopScale());
            int height = (int) (Screen.limit(new Dimension(0, highest)).height / Zoom.desktopScale());
            Dimension board = Painters.of(model.level().board().puzzle()).naturalSize();
            int width = (height - HEIGHT_OF_BARS) * board.width / board.height + MARGIN_OF_BOARD;
            return new Dimension(Math.max(NARROWEST_FIRST, Math.min(LARGEST_FIRST.width, width)), height);
        });
    }

    /** The window grows and shrinks with its content, as far as the screen allows. */
    private void followZoom() {
        if (zoom == preferences.zoom()) {
            return;
        }
        zoom = preferences.zoom();
        frame.setMinimumSize(Screen.limit(UIScale.scale(SMALLEST)));
        if (frame.getExtendedState() == JFrame.NORMAL && !Screen.isFullScreen(frame.getRootPane())) {
            Screen.resize(frame, wantedSize());
            // The window manager takes a moment to agree, and the size in between must not be remembered.
            settled.restart();
        }
        model.level().board().say(Phrase.of("said.zoom", zoom));
    }

    private void rememberSize() {
        if (Screen.isFullScreen(frame.getRootPane())) {
            return;
        }
        // A window that only the screen has kept small should have its old size again when the zoom goes back.
        Dimension size = frame.getSize().equals(wantedSize())
                ? unscaledSize()
                : new Dimension(UIScale.unscale(frame.getWidth()), UIScale.unscale(frame.getHeight()));
        preferences.setWindow(size, frame.getExtendedState() == JFrame.MAXIMIZED_BOTH);
    }

    /** Closes the window once the player's work is on disk, and asks if it cannot be put there. */
    private void quit() {
        if (!store.hasUnwrittenWork()) {
            close();
        } else if (!lastWrites.isBusy()) {
            lastWrites.start(
                    new SearchControl(), store::writeNow, this::finishQuitting, fault -> finishQuitting(false));
        }
    }

    private void finishQuitting(boolean isAllWritten) {
        if (isAllWritten) {
            close();
        } else {
            content.askAboutUnwrittenWork(this::close);
        }
    }

    /** Whatever else fails, the window closes and the game is saved. The process ends when its exports are written. */
    public void close() {
        try {
            KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventPostProcessor(layoutKeys);
            KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(letterKeys);
            rememberSize();
            content.close();
            model.close();
            frame.dispose();
        } finally {
            store.close();
            model.exports().whenDone(onClosed);
        }
    }
}

package hakoiri.ui.window;

import hakoiri.lesson.Lesson;
import hakoiri.lesson.ShippedLessons;
import hakoiri.level.Level;
import hakoiri.store.Drafts;
import hakoiri.text.Language;
import hakoiri.text.Text;
import hakoiri.ui.editor.EditorContext;
import hakoiri.ui.editor.LevelEditing;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Screen;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Zoom;
import hakoiri.ui.lesson.LessonView;
import hakoiri.ui.session.WindowModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import org.jspecify.annotations.Nullable;

/** Keeps a root pane filled with a view of the open level in the chosen language and size, and builds a new one when any of them changes. A lesson takes its place for a while. */
public final class WindowContent {
    private final JRootPane root;
    private final WindowModel model;
    private final Language localeLanguage;
    private final Consumer<String> title;
    private final Runnable quit;
    private Text text;
    private Dialogs dialogs;
    private MainView view;
    private @Nullable LessonView lesson;

    /** The language of the locale applies unless the user has chosen one. */
    public WindowContent(
            JRootPane root, WindowModel model, Language localeLanguage, Consumer<String> title, Runnable quit) {
        this.root = root;
        this.model = model;
        this.localeLanguage = localeLanguage;
        this.title = title;
        this.quit = quit;
        text = new Text(model.preferences().language().orElse(localeLanguage));
        dialogs = new Dialogs(root, text);
        Themes.setPlainLetters(model.preferences().hasPlainLetters());
        view = newView();
        model.opened.then(this::replaceView);
        model.lessonChosen.listen(this::present);
        model.preferences().restyled.then(this::restyle);
    }

    public MainView view() {
        return view;
    }

    /** Presents the lesson that the command line named. A shipped one follows the window's language, which may be a stored choice. */
    public void present(String name, Lesson asRead) {
        boolean isShipped = ShippedLessons.NAMES.contains(name) && !Files.isRegularFile(Path.of(name));
        present(isShipped ? ShippedLessons.read(name, text.language()) : asRead);
    }

    private void present(Lesson chosen) {
        boolean wasFullScreen = Screen.isFullScreen(root);
        model.level().playback().pause();
        model.level().dropViews();
        lesson = new LessonView(text, chosen, model.preferences(), this::edit, () -> {
            close();
            replaceView();
            if (Screen.isFullScreen(root) != wasFullScreen) {
                Screen.toggleFullScreen(root);
            }
        });
        root.setJMenuBar(null);
        root.setContentPane(lesson);
        root.validate();
        root.repaint();
        title.accept(chosen.title() + " — " + MainView.PRODUCT);
        lesson.requestFocusInWindow();
        if (!wasFullScreen) {
            Screen.toggleFullScreen(root);
        }
    }

    /** A level that is saved from a lesson opens behind it. */
    private void edit(Level level) {
        LevelEditing.edit(level, model.editorContext(text, dialogs, Optional.empty()))
                .ifPresent(model::open);
    }

    /** Ends the lesson, if one is on show. */
    public void close() {
        if (lesson != null) {
            lesson.close();
            lesson = null;
        }
    }

    /** Offers each level that an earlier run left unsaved in the editor. */
    public void offerDrafts() {
        for (Drafts.Slot draft : model.store().drafts().abandoned()) {
            EditorContext context = model.editorContext(text, dialogs, Optional.empty());
            LevelEditing.offer(draft, context).ifPresent(model::open);
        }
    }

    /** Asks what to do about work that could not be written, and does it. */
    public void askAboutUnwrittenWork(Runnable quitAnyway) {
        dialogs.ask("unwrittenWork", text.get("unwrittenWork.heading"), "writeAgain", "quitAnyway")
                .ifPresent(answer -> (answer.equals("writeAgain") ? quit : quitAnyway).run());
    }

    private void restyle() {
        Themes.install(model.preferences().isDark());
        Themes.setPlainLetters(model.preferences().hasPlainLetters());
        root.repaint();
        boolean wasZoomed = Zoom.apply(model.preferences().zoom());
        Language language = model.preferences().language().orElse(localeLanguage);
        if (wasZoomed || language != text.language()) {
            text = new Text(language);
            dialogs = new Dialogs(root, text);
            model.level().dropViews();
            replaceView();
        }
    }

    private void replaceView() {
        if (lesson != null) {
            return;
        }
        view = newView();
        root.validate();
        root.repaint();
        view.takeFocus();
    }

    private MainView newView() {
        JComponent.setDefaultLocale(text.language().locale());
        return new MainView(root, text, dialogs, model, title, quit);
    }
}

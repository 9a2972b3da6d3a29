package hakoiri.ui.lesson;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.WrappedText;
import hakoiri.lesson.Lesson;
import hakoiri.level.Level;
import hakoiri.text.Text;
import hakoiri.ui.kit.Announcer;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Screen;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.settings.Preferences;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * A lesson on the whole window: the slide's title, its pictures and its words, with no controls. All sizes follow the window's, so
 * that it looks the same on any projector.
 */
public final class LessonView extends JPanel {
    private static final long serialVersionUID = 1;

    /** The window for which the lengths below are given. Another one scales them. */
    private static final Dimension DESIGN = new Dimension(1024, 768);

    private static final int MARGIN = 20;
    private static final int HEADER = 62;
    private static final int FOOTER = 112;
    private static final int DOT_PITCH = 18;

    private final transient Text text;
    private final transient LessonModel model;
    private final transient Preferences preferences;
    private transient @Nullable SlideBody body;

    /** Its delay also lets a new slide's title be spoken before the words. */
    private final transient Announcer announcer;

    private String spoken;

    public LessonView(Text text, Lesson lesson, Preferences preferences, Consumer<Level> edit, Runnable leave) {
        super(null);
        this.text = text;
        this.preferences = preferences;
        model = new LessonModel(lesson);
        spoken = text.get(model.words());
        announcer = new Announcer(this, spoken);
        setName("lesson");
        setFocusable(true);
        putClientProperty(FlatClientProperties.STYLE, "background: $List.background");
        bind(model::next, "PAGE_DOWN", "SPACE", "RIGHT", "KP_RIGHT", "ENTER");
        bind(model::previous, "PAGE_UP", "LEFT", "KP_LEFT", "BACK_SPACE");
        bind(() -> model.open(model.slideNumber() + 1, false), "DOWN", "KP_DOWN");
        bind(() -> model.open(model.slideNumber() - 1, false), "UP", "KP_UP");
        bind(() -> model.open(0, false), "HOME");
        bind(model::restoreMaze, "ctrl R");
        bind(() -> edit.accept(model.level()), "ctrl E");
        bind(() -> Screen.toggleFullScreen(this), "F11");
        bind(leave, "ESCAPE");
        model.replaced.then(this::replaceBody);
        model.changed.then(this::refresh);
        model.open(0, false);
    }

    private void bind(Runnable effect, String... keys) {
        Stream.of(keys).forEach(key -> Keys.bind(this, key, effect));
    }

    /** Stops its searches. */
    public void close() {
        model.close();
    }

    private void replaceBody() {
        removeAll();
        body = new SlideBody(text, model, preferences);
        add(body);
        getAccessibleContext()
                .setAccessibleName(
                        text.get("lesson.slide", model.slide().title(), model.slideNumber() + 1, model.slideCount()));
        validate();
    }

    private void refresh() {
        if (body != null) {
            body.refresh();
        }
        String words = text.get(model.spokenWords());
        if (!words.equals(spoken)) {
            spoken = words;
            announcer.say(words);
        }
        repaint();
    }

    private double unit() {
        return Math.min(getWidth() / DESIGN.getWidth(), getHeight() / DESIGN.getHeight());
    }

    @Override
    public void doLayout() {
        if (body != null) {
            int margin = (int) (MARGIN * unit());
            int top = (int) ((HEADER + 10) * unit());
            body.setSizes(unit(), getHeight());
            body.setBounds(margin, top, getWidth() - 2 * margin, getHeight() - top - (int) ((FOOTER + 6) * unit()));
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Painting.smooth(graphics);
        g.scale(unit(), unit());
        double width = getWidth() / unit() - 2 * MARGIN;
        double footerTop = getHeight() / unit() - FOOTER;

        double pitch = Math.min(DOT_PITCH, width / 4 / model.slideCount());
        double dots = pitch * model.slideCount();
        for (int slide = 0; slide < model.slideCount(); slide++) {
            double radius = pitch * (slide == model.slideNumber() ? 0.4 : 0.22);
            double x = MARGIN + width - dots + (slide + 0.5) * pitch;
            g.setColor(slide == model.slideNumber() ? Palette.MAIDEN : ThemeColor.QUIET.color());
            g.fill(new Ellipse2D.Double(x - radius, 34 - radius, 2 * radius, 2 * radius));
        }
        g.setColor(Palette.MAIDEN);
        g.fill(new Rectangle2D.Double(MARGIN, HEADER, width, 2));
        g.setColor(ThemeColor.BOARD_BACKGROUND.color());
        g.fill(new Rectangle2D.Double(0, footerTop, width + 2 * MARGIN + 1, FOOTER + 1));

        g.setColor(ThemeColor.BOARD_TEXT.color());
        WrappedText title =
                WrappedText.fitted(model.slide().title(), Painting.serif(32), width - dots - MARGIN, HEADER - 12);
        title.paint(g, MARGIN, 34 - title.height() / 2);
        WrappedText words = WrappedText.fitted(text.get(model.words()), Fonts.sans(Font.PLAIN, 24), width, FOOTER - 20);
        words.paint(g, MARGIN, footerTop + (FOOTER - words.height()) / 2);
        g.dispose();
    }
}

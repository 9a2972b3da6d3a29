package hakoiri.ui.settings;

import hakoiri.store.Store;
import hakoiri.text.Language;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.kit.Zoom;
import java.awt.Dimension;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The settings, by name and type. A value that makes no sense counts as not set. */
public final class Preferences {
    public enum Theme {
        DESKTOP,
        LIGHT,
        DARK
    }

    /** The theme, the language, the zoom or the look of the pieces was chosen anew. */
    public final Signal<Preferences> restyled = new Signal<>();

    private final Store store;
    private Optional<Language> languageForNow = Optional.empty();

    public Preferences(Store store) {
        this.store = store;
    }

    public Theme theme() {
        return Arrays.stream(Theme.values())
                .filter(theme -> is("theme", idOf(theme)))
                .findFirst()
                .orElse(Theme.DESKTOP);
    }

    public void setTheme(Theme theme) {
        store.set("theme", idOf(theme));
        restyled.send(this);
    }

    public static String idOf(Theme theme) {
        return theme.name().toLowerCase(Locale.ROOT);
    }

    /** The desktop's last known answer is kept, so that the window need not wait for it or change colour as it opens. */
    public boolean isDark() {
        return theme() == Theme.DESKTOP ? is("desktop-is-dark", "true") : theme() == Theme.DARK;
    }

    public void setDesktopDark(boolean dark) {
        if (dark != is("desktop-is-dark", "true")) {
            store.set("desktop-is-dark", Boolean.toString(dark));
            restyled.send(this);
        }
    }

    /** Nothing, if it follows the locale. */
    public Optional<Language> language() {
        return languageForNow.or(() -> Arrays.stream(Language.values())
                .filter(language -> is("language", language.tag()))
                .findFirst());
    }

    /** Overrides the stored language without changing it, until another is set. */
    public void useLanguageForNow(Language language) {
        languageForNow = Optional.of(language);
    }

    public void setLanguage(Optional<Language> language) {
        languageForNow = Optional.empty();
        store.set("language", language.map(Language::tag).orElse("locale"));
        restyled.send(this);
    }

    /** The size of everything in the window, in per cent. */
    public int zoom() {
        int percent = number("zoom", Zoom.NORMAL);
        return Zoom.LEVELS.contains(percent) ? percent : Zoom.NORMAL;
    }

    public void setZoom(int percent) {
        if (percent != zoom()) {
            store.set("zoom", Integer.toString(percent));
            restyled.send(this);
        }
    }

    /** Goes so many levels up, or down if the number is negative. */
    public void changeZoom(int levels) {
        setZoom(Zoom.stepFrom(zoom(), levels));
    }

    public boolean isAnimated() {
        return !is("animation", "false");
    }

    public void setAnimated(boolean on) {
        store.set("animation", Boolean.toString(on));
    }

    /** Whether an arrow that the selected piece cannot follow goes to the one piece that can. */
    public boolean passesArrows() {
        return !is("pass-arrows", "false");
    }

    public void setPassesArrows(boolean on) {
        store.set("pass-arrows", Boolean.toString(on));
    }

    public boolean hasPlainLetters() {
        return is("plain-letters", "true");
    }

    public void setPlainLetters(boolean on) {
        store.set("plain-letters", Boolean.toString(on));
        restyled.send(this);
    }

    public boolean showsMovesLeft() {
        return is("moves-left", "true");
    }

    public void setShowsMovesLeft(boolean on) {
        store.set("moves-left", Boolean.toString(on));
    }

    public int searchSpeed(int usual) {
        return number("search-speed", usual);
    }

    public void setSearchSpeed(int speed) {
        store.set("search-speed", Integer.toString(speed));
    }

    public boolean showsAllRepeats() {
        return is("all-repeats", "true");
    }

    public void setShowsAllRepeats(boolean on) {
        store.set("all-repeats", Boolean.toString(on));
    }

    /** Before scaling. Nothing until the window has been open once. */
    public Optional<Dimension> windowSize() {
        Dimension size = new Dimension(number("width", 0), number("height", 0));
        return Optional.of(size).filter(any -> size.width > 0 && size.height > 0);
    }

    public boolean isMaximized() {
        return is("maximized", "true");
    }

    /** A maximised window keeps the size that it would go back to. */
    public void setWindow(Dimension size, boolean maximized) {
        store.set("maximized", Boolean.toString(maximized));
        if (!maximized) {
            store.set("width", Integer.toString(size.width));
            store.set("height", Integer.toString(size.height));
        }
    }

    private boolean is(String key, String value) {
        return store.setting(key).filter(value::equals).isPresent();
    }

    private int number(String key, int usual) {
        return store.setting(key)
                .filter(value -> value.matches("[0-9]{1,5}"))
                .map(Integer::parseInt)
                .orElse(usual);
    }
}

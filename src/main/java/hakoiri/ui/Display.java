package hakoiri.ui;

import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Themes;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Connects to the screen, or says why that cannot be done. On a Java without window support even a {@code Dimension}
 * cannot be made, so this comes before every other class of the window, and has no static field.
 */
public final class Display {
    private Display() {}

    /** Returns what keeps a window from opening, or nothing if one can be opened now. Lesser faults go to the warnings. */
    public static Optional<Phrase> connect(Map<String, String> environment, List<Phrase> warnings) {
        String display = environment.getOrDefault("DISPLAY", "");
        try {
            DesktopScale scale = DesktopScale.ask(environment);
            Themes.prepare();
            if (GraphicsEnvironment.isHeadless()) {
                return Optional.of(whyHeadless(environment));
            }
            if (!isReachable()) {
                return Optional.of(Phrase.of("cli.noWindow.unreachable", Text.plain(display)));
            }
            startToolkit(warnings);
            scale.apply();
            return Optional.empty();
        } catch (LinkageError missing) {
            return Optional.of(Phrase.of("cli.noWindow.library", wordsOf(missing), javaPackage()));
        } catch (AWTError other) {
            return Optional.of(Phrase.of("cli.noWindow.other", wordsOf(other)));
        }
    }

    /** The window's WM_CLASS, which the .desktop file knows, is named after the class at the bottom of this stack. */
    private static void startToolkit(List<Phrase> warnings) {
        try {
            Toolkit.getDefaultToolkit();
        } catch (LinkageError | AWTError fault) {
            // Java loads a screen reader's bridge after it has stored the toolkit. So a second call succeeds if, and
            // only
            // if, the bridge was at fault.
            try {
                Toolkit.getDefaultToolkit();
            } catch (LinkageError | AWTError again) {
                fault.addSuppressed(again);
                throw fault;
            }
            warnings.add(Phrase.of("cli.noScreenReader", wordsOf(fault)));
        }
    }

    private static boolean isReachable() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment();
            return true;
        } catch (AWTError refused) {
            return false;
        }
    }

    private static Phrase whyHeadless(Map<String, String> environment) {
        if (environment.getOrDefault("DISPLAY", "").isBlank()) {
            return Phrase.of(
                    environment.containsKey("WAYLAND_DISPLAY") ? "cli.noWindow.wayland" : "cli.noWindow.unset");
        }
        return Boolean.getBoolean("java.awt.headless")
                ? Phrase.of("cli.noWindow.told")
                : Phrase.of("cli.noWindow.headless", javaPackage());
    }

    /** Debian's name for the package that completes this Java. */
    private static String javaPackage() {
        return "openjdk-" + Runtime.version().feature() + "-jre";
    }

    /** An error in a static field is wrapped in another, which has no message. */
    private static String wordsOf(Throwable fault) {
        return fault.getMessage() == null && fault.getCause() != null
                ? wordsOf(fault.getCause())
                : Text.plain(Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
    }
}

package hakoiri.ui;

import hakoiri.search.limits.SearchControl;
import hakoiri.ui.kit.BackgroundJob;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks the desktop whether it prefers dark, and never waits for the answer. */
final class DesktopTheme {
    private static final String PORTAL = "org.freedesktop.portal.Desktop";
    private static final String PATH = "/org/freedesktop/portal/desktop";
    private static final String READ = "org.freedesktop.portal.Settings.Read";
    private static final List<List<String>> WAYS_TO_ASK = List.of(
            List.of(
                    "gdbus",
                    "call",
                    "--session",
                    "--timeout=2",
                    "--dest",
                    PORTAL,
                    "--object-path",
                    PATH,
                    "--method",
                    READ,
                    "org.freedesktop.appearance",
                    "color-scheme"),
            List.of(
                    "dbus-send",
                    "--session",
                    "--print-reply",
                    "--reply-timeout=2000",
                    "--dest=" + PORTAL,
                    PATH,
                    READ,
                    "string:org.freedesktop.appearance",
                    "string:color-scheme"));

    private DesktopTheme() {}

    /** The answer comes on the event thread. */
    static void ask(Map<String, String> environment, Consumer<Boolean> answer) {
        new BackgroundJob()
                .start(new SearchControl(), () -> prefersDark(environment), answer, fault -> answer.accept(false));
    }

    private static boolean prefersDark(Map<String, String> environment) {
        // Without an address, these programs would start a bus of their own.
        List<List<String>> ways = environment.containsKey("DBUS_SESSION_BUS_ADDRESS") ? WAYS_TO_ASK : List.of();
        return ways.stream()
                .flatMap(command -> Programs.outputOf(command).stream())
                .flatMap(reply -> isDark(reply).stream())
                .findFirst()
                .orElse(environment
                        .getOrDefault("GTK_THEME", "")
                        .toLowerCase(Locale.ROOT)
                        .contains("dark"));
    }

    /** The portal says 1 for dark, 2 for light, and 0 for no preference. */
    static Optional<Boolean> isDark(String reply) {
        Matcher scheme = Pattern.compile("uint32 ([12])").matcher(reply);
        return scheme.find() ? Optional.of(scheme.group(1).equals("1")) : Optional.empty();
    }
}

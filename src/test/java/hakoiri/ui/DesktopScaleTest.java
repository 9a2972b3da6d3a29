package hakoiri.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.testing.Program;
import hakoiri.testing.StartsProcess;
import hakoiri.ui.kit.Themes;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A process settles its scale once, so each case has its own. They share an X server whose resources they may change. */
@StartsProcess
class DesktopScaleTest {
    private static Process server;
    private static String display;

    @TempDir
    Path home;

    /** Starts as the program does, and prints the pixels that the controls have for each of their units. */
    static final class Probe {
        private Probe() {}

        public static void main(String[] args) {
            Display.connect(System.getenv(), new ArrayList<>()).ifPresent(System.out::println);
            Themes.install(false);
            GraphicsConfiguration screen = GraphicsEnvironment.getLocalGraphicsEnvironment()
                    .getDefaultScreenDevice()
                    .getDefaultConfiguration();
            System.out.print(UIScale.getSystemScaleFactor(screen) * UIScale.getUserScaleFactor());
            System.exit(0);
        }
    }

    @BeforeAll
    static void startServer() throws IOException {
        server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-dpi", "96")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader(UTF_8).readLine();
    }

    @AfterAll
    static void stopServer() throws InterruptedException {
        server.destroy();
        server.waitFor();
    }

    @ParameterizedTest
    @CsvSource({"96, '', '', 1.0", "144, '', '', 1.5", "192, 2, '', 2.0", "192, 2, 1.5, 1.5"})
    void oneSettingDecidesAndNoTwoMultiply(int dpi, String gdkScale, String ownScale, String expected)
            throws Exception {
        String resources = "Xcursor.size:\t24\nXft.dpi:\t" + dpi + "\n";
        Process xprop = new ProcessBuilder(
                        "xprop",
                        "-display",
                        display,
                        "-root",
                        "-f",
                        "RESOURCE_MANAGER",
                        "8s",
                        "-set",
                        "RESOURCE_MANAGER",
                        resources)
                .start();
        assertThat(xprop.waitFor()).isZero();
        ProcessBuilder probe = Program.with(home, "-Xmx256m");
        probe.command().set(probe.command().size() - 1, Probe.class.getName());
        probe.environment().putAll(Map.of("DISPLAY", display, "GDK_SCALE", gdkScale, "HAKOIRI_SCALE", ownScale));
        assertThat(new String(probe.start().getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(expected);
    }

    @Test
    void xrdbIsUnderstoodTooAndOtherProgramsResourcesArePassedOver() {
        assertThat(DesktopScale.dpiIn("Xft.antialias:\t1\nXft.dpi:\t120.5\n")).hasValue(120.5);
        assertThat(DesktopScale.dpiIn("rofi.Xft.dpi:\t200\nXft.dpi:\tlarge\n")).isEmpty();
        assertThat(DesktopScale.dpiIn("RESOURCE_MANAGER:  not found.\n")).isEmpty();
    }
}

package hakoiri.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.NeedsDisplay;
import hakoiri.testing.StartsProcess;
import hakoiri.text.Phrase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JFrame;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A process starts its toolkit once, so each case has its own. */
@NeedsDisplay
@StartsProcess
class DisplayTest {
    @TempDir
    Path home;

    /** Connects as the program does, and prints what went wrong and whether a window can be made. */
    static final class Probe {
        private Probe() {}

        public static void main(String[] args) {
            List<Phrase> faults = new ArrayList<>();
            Display.connect(System.getenv(), faults).ifPresent(faults::add);
            JFrame frame = new JFrame();
            frame.pack();
            System.out.print(faults.stream().map(Phrase::key).toList() + " " + frame.isDisplayable());
            System.exit(0);
        }
    }

    /** Fails as the wrapper does on a Java that cannot find its library. */
    public static final class BrokenBridge {
        static {
            System.loadLibrary("no-such-bridge");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"no.such.Bridge", "hakoiri.ui.DisplayTest$BrokenBridge"})
    void aScreenReadersBridgeThatDoesNotLoadIsOnlyAWarning(String bridge) throws Exception {
        Process probe = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Duser.home=" + home,
                        "-Djavax.accessibility.assistive_technologies=" + bridge,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Probe.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(new String(probe.getInputStream().readAllBytes(), UTF_8)).isEqualTo("[cli.noScreenReader] true");
        assertThat(probe.waitFor()).isZero();
    }
}

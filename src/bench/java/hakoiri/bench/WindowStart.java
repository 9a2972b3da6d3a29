package hakoiri.bench;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How long the board takes to appear on the screen, and what the window then costs while nobody touches it. */
final class WindowStart {
    private static final int ROUNDS = 7;
    private static final int IDLE_SECONDS = 5;

    private final Robot screen = new Robot();
    private final Path home = Files.createTempDirectory(Path.of("target/bench").toAbsolutePath(), "home");

    private WindowStart() throws AWTException, IOException {}

    static void run() throws AWTException, IOException, InterruptedException {
        WindowStart bench = new WindowStart();
        Sample launcher = new Sample();
        Sample plain = new Sample();
        for (int round = 0; round < ROUNDS; round++) {
            bench.close(bench.open(launcher, "target/hakoiri", "nivel_1"));
            bench.close(bench.open(
                    plain, System.getProperty("java.home") + "/bin/java", "-jar", "target/hakoiri.jar", "nivel_1"));
        }
        System.out.printf(
                Locale.ROOT,
                "Until the board is on the screen%n  launcher  %s%n  java -jar %s%n  ratio     %8.2f%n",
                launcher,
                plain,
                launcher.median() / plain.median());
        Process idle = bench.open(new Sample(), "target/hakoiri", "nivel_1");
        TimeUnit.SECONDS.sleep(IDLE_SECONDS);
        Duration before = idle.info().totalCpuDuration().orElseThrow();
        TimeUnit.SECONDS.sleep(IDLE_SECONDS);
        System.out.printf(
                "  idle for %d s: %d ms of processor time%n",
                IDLE_SECONDS,
                idle.info().totalCpuDuration().orElseThrow().minus(before).toMillis());
        bench.close(idle);
    }

    private Process open(Sample sample, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().keySet().removeIf(name -> name.startsWith("XDG_") || name.startsWith("DBUS_"));
        builder.environment().put("HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        while (process.isAlive() && !showsWood()) {
            Thread.sleep(5);
        }
        double millis = (System.nanoTime() - start) / 1e6;
        Matcher resident = Pattern.compile("VmRSS:\\s*(\\d+)")
                .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
        sample.add(millis, resident.find() ? Long.parseLong(resident.group(1)) : 0);
        return process;
    }

    private void close(Process process) throws InterruptedException {
        process.destroy();
        process.waitFor();
        while (showsWood()) {
            Thread.sleep(5);
        }
    }

    /** The empty screen and an unpainted window are grey or black, and every part of the board is warmer. */
    private boolean showsWood() {
        Dimension size = Toolkit.getDefaultToolkit().getScreenSize();
        Color middle = screen.getPixelColor(size.width / 2, size.height / 2);
        return middle.getRed() - middle.getBlue() > 20;
    }
}

package hakoiri.bench;

import hakoiri.solve.Algorithm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The boards that are too big for a plain search. Times are in units: what the baseline takes on Climb 12, just then. */
final class LargeBoards {
    private static final String LARGE = "\"$0\"/../boards/large/";
    private static final String STRESS = "\"$0\"/../boards/stress/";
    private static final Path TURNED = Path.of("target/bench/turned.txt");
    private static final String JAVA =
            System.getProperty("java.home") + "/bin/java -Xmx2g -XX:+UseSerialGC -cp target/bench/hakoiri.jar ";
    private static final int UNITS_TO_SHORTEN = 15;
    private static final int UNITS_FOR_CLIMB = 10;
    private static final int UNITS_FOR_ITHACA = 25;
    private static final int SECONDS_FOR_SHARK = 600;
    private static final int UNITS_FOR_HARDEST = 100;

    /** The slowest boards are stopped this long after their first solution. To use all their time would take over an hour. */
    private static final int UNITS_AFTER_FIRST = 5;

    private static final int SHORT_LIMIT = 2;

    private final Shell shell;

    LargeBoards(Shell shell) throws IOException, InterruptedException {
        this.shell = shell;
        if (!shell.hasBaselines()) {
            throw new IllegalArgumentException("this part needs BASELINE=DIR");
        }
        shell.buildBaseline();
    }

    void quick() throws IOException, InterruptedException {
        quick(List.of("lodzianka", "pelopones", "shark", "transeuropa"), 1, UNITS_TO_SHORTEN, UNITS_TO_SHORTEN);
        quick(List.of("climb15"), Orientations.COUNT, UNITS_FOR_CLIMB, UNITS_FOR_CLIMB);
        quick(List.of("ithaca"), Orientations.COUNT, UNITS_FOR_ITHACA, UNITS_AFTER_FIRST);
    }

    void hardest() throws IOException, InterruptedException {
        quick(List.of("climb24", "sunshine"), Orientations.COUNT, UNITS_FOR_HARDEST, UNITS_AFTER_FIRST);
    }

    private void quick(List<String> boards, int orientations, int units, int unitsAfterFirst)
            throws IOException, InterruptedException {
        print("The quick search, for at most %d units, and %d after its first solution", units, unitsAfterFirst);
        for (String board : boards) {
            String level = shell.run("cat " + LARGE + board + ".txt").output();
            double unit = unit();
            print("  a unit is %.0f ms", unit);
            for (int orientation = 0; orientation < orientations; orientation++) {
                Files.writeString(TURNED, Orientations.turn(level, orientation));
                Run run = shell.run(JAVA + QuickRun.class.getName() + " " + TURNED + " " + (long) (units * unit) + " "
                        + (long) (unitsAfterFirst * unit));
                String first = run.field("firstMillis");
                print(
                        "  %-12s orientation %d: first %5s units, %6s moves; after %5.1f units, %5s moves",
                        board,
                        orientation,
                        first.equals("-") ? first : String.format(Locale.ROOT, "%.2f", Long.parseLong(first) / unit),
                        run.field("firstMoves"),
                        run.millis() / unit,
                        run.field("moves"));
            }
        }
    }

    void proofs() throws IOException, InterruptedException {
        System.out.println("Breadth-first search");
        double before = unit();
        Run climb = shell.attempt(
                "env HAKOIRI_JAVA_OPTS=-Xmx2500m " + Shell.OURS + "solve --json " + LARGE + "climb15.txt");
        print(
                "  climb15 in a heap of 2500 MB: %s moves, %s boards, %.0f units, %d MB",
                climb.field("moves"),
                climb.field("boards"),
                climb.millis() / ((before + unit()) / 2),
                climb.kilobytes() / 1024);
        Run shark = shell.attempt(
                Shell.OURS + "solve --json --time-limit " + SECONDS_FOR_SHARK + " " + LARGE + "shark.txt");
        print(
                "  shark: at least %s moves, solved in %s, limit %s, %s boards, %.0f s, %d MB",
                shark.field("atLeast"),
                shark.field("moves"),
                shark.field("limit"),
                shark.field("boards"),
                shark.millis() / 1000,
                shark.kilobytes() / 1024);
    }

    void limits() throws IOException, InterruptedException {
        System.out.println("Milliseconds beyond a limit of " + SHORT_LIMIT
                + " s and the time that it takes only to read the board");
        List<String> commands = new ArrayList<>(List.of(
                "analyze",
                "tree --depth 9",
                "draw --what map --output target/bench/limit.png",
                "draw --what tree --depth 9 --output target/bench/limit.png"));
        Stream.of(Algorithm.values()).forEach(algorithm -> commands.add("solve --algorithm " + algorithm.id()));
        for (String board : List.of("half_full", "nearly_empty")) {
            double reading =
                    shell.run(Shell.OURS + "convert " + STRESS + board + ".txt").millis();
            for (String command : commands) {
                Run run = shell.attempt(
                        Shell.OURS + command + " --time-limit " + SHORT_LIMIT + " " + STRESS + board + ".txt");
                print("  %-12s %5.0f  %s", board, Math.max(0, run.millis() - reading - 1000 * SHORT_LIMIT), command);
            }
        }
    }

    /** The median of three, in milliseconds. */
    double unit() throws IOException, InterruptedException {
        Sample sample = new Sample();
        for (int i = 0; i < 3; i++) {
            sample.add(shell.run(Shell.BLOCKS + LARGE + "climb12.txt").millis(), 0);
        }
        return sample.median();
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}

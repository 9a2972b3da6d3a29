package hakoiri.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Our launcher against the native solvers, turn and turn about, so that a busy moment slows both. */
final class Race {
    private static final int ROUNDS = 7;
    private static final int HARDEST_OF_KORF = 88;
    private static final String WHEELS = "target/bench/wheels";

    private final Shell shell;

    Race(Shell shell) {
        this.shell = shell;
    }

    void run() throws IOException, InterruptedException {
        if (shell.hasBaselines()) {
            shell.buildBaseline();
            shell.run("g++ -O2 -o " + WHEELS + " \"$0/wheels.cpp\"");
        }
        System.out.println("Median (least to greatest) and peak resident memory, of " + ROUNDS + " runs");
        String levels = Shell.BLOCKS + "\"$0\"/../boards/levels/";
        String large = "\"$0\"/../boards/large/";
        race(
                "hakoiri_musume, search alone",
                "solve --json" + " hakoiri_musume".repeat(400),
                levels + "hakoiri_musume.txt moves solve 100",
                Run::searchMillis);
        race(
                "familia, search alone",
                "solve --json" + " familia".repeat(24),
                levels + "familia.txt moves solve 7",
                Run::searchMillis);
        race("familia, whole process", "solve familia", levels + "familia.txt", Run::millis);
        race("familia, iterative deepening", "solve familia --algorithm iddfs", levels + "familia.txt", Run::millis);
        Files.writeString(Path.of("target/bench/wheels.in"), randomLocks());
        race("2,000 locks", "wheels <target/bench/wheels.in", WHEELS + " <target/bench/wheels.in", Run::millis);
        if (shell.hasBaselines()) {
            String climb = Shell.BLOCKS + large + "climb12.txt";
            String courses = "solve --json \"$0\"/../boards/courses/";
            race("1,000 traffic boards, to climb12", courses + "rush_hour.txt", climb, Run::millis);

            race("climb12, whole process", "solve " + large + "climb12.txt", climb, Run::millis);
        }
    }

    /** 15-puzzles, each against the baseline on Climb 12. */
    void tiles() throws IOException, InterruptedException {
        shell.buildBaseline();
        String climb = Shell.BLOCKS + "\"$0\"/../boards/large/climb12.txt";
        String korf = "\"$0\"/../boards/korf/korf100.txt";
        shell.run("grep '^ *" + HARDEST_OF_KORF + " ' " + korf + " >target/bench/hardest.txt");
        race("Korf's 100, to climb12", "solve --json " + korf, climb, Run::millis);
        race("Korf's hardest, to climb12", "solve --json target/bench/hardest.txt", climb, Run::millis);
        race(
                "a 15-puzzle of 50 steps, to climb12",
                "solve --json \"$0\"/../boards/courses/princeton/puzzle4x4-50.txt",
                climb,
                Run::millis);
    }

    private void race(String name, String ourArguments, String theirCommand, ToDoubleFunction<Run> time)
            throws IOException, InterruptedException {
        Sample ours = new Sample();
        Sample theirs = new Sample();
        for (int round = 0; round < ROUNDS; round++) {
            Run our = shell.run(Shell.OURS + ourArguments);
            ours.add(time.applyAsDouble(our), our.kilobytes());
            if (shell.hasBaselines()) {
                Run their = shell.run(theirCommand);
                theirs.add(time.applyAsDouble(their), their.kilobytes());
            }
        }
        System.out.printf("%s%n  ours     %s%n", name, ours);
        if (shell.hasBaselines()) {
            System.out.printf(
                    Locale.ROOT, "  baseline %s%n  ratio    %8.2f%n", theirs, ours.median() / theirs.median());
        }
    }

    private static String randomLocks() {
        Random random = new Random(1);
        Supplier<String> number =
                () -> random.ints(4, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n"));
        StringBuilder cases = new StringBuilder("2000\n");
        for (int i = 0; i < 2000; i++) {
            int forbidden = random.nextInt(101);
            cases.append(number.get()).append(number.get()).append(forbidden).append('\n');
            Stream.generate(number).limit(forbidden).forEach(cases::append);
        }
        return cases.toString();
    }
}

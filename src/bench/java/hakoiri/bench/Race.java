package hakoiri.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Our launcher against the native solvers, turn and turn about, so that a busy moment slows both. */
final class Race {
    private static final int ROUNDS = 7;
    private static final String OURS = "target/hakoiri ";
    private static final String BLOCKS = "target/bench/baseline ";
    private static final String WHEELS = "target/bench/wheels";
    private static final Pattern SEARCH_TIME = Pattern.compile("(?:\"millis\":|ms=)([0-9.]+)");

    private record Run(double millis, long kilobytes, String output) {
        /** Of a run that searched many times, the median of the later half, by when the code is compiled. */
        double searchMillis() {
            List<Double> all = SEARCH_TIME
                    .matcher(output)
                    .results()
                    .map(time -> Double.valueOf(time.group(1)))
                    .toList();
            List<Double> warm = all.stream().skip(all.size() / 2).sorted().toList();
            return warm.get(warm.size() / 2);
        }
    }

    private final Optional<Path> baselines;

    Race(Optional<Path> baselines) {
        this.baselines = baselines;
    }

    void run() throws IOException, InterruptedException {
        if (baselines.isPresent()) {
            execute("g++ -O3 -march=native -std=c++17 -o " + BLOCKS + "\"$0/baseline.cpp\"");
            execute("g++ -O2 -o " + WHEELS + " \"$0/wheels.cpp\"");
        }
        System.out.println("Median (least to greatest) and peak resident memory, of " + ROUNDS + " runs");
        String levels = BLOCKS + "\"$0\"/../boards/levels/";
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
        if (baselines.isPresent()) {
            String climb = BLOCKS + large + "climb12.txt";
            String courses = "solve --json \"$0\"/../boards/courses/";
            race("1,000 traffic boards, to climb12", courses + "rush_hour.txt", climb, Run::millis);
            race("a 15-puzzle of 50 steps, to climb12", courses + "princeton/puzzle4x4-50.txt", climb, Run::millis);
            race("climb12, whole process", "solve " + large + "climb12.txt", climb, Run::millis);
            race(
                    "lodzianka by quick, to climb12",
                    "solve --algorithm quick " + large + "lodzianka.txt",
                    climb,
                    Run::millis);
            race(
                    "pelopones by quick, to climb12",
                    "solve --algorithm quick " + large + "pelopones.txt",
                    climb,
                    Run::millis);
        }
    }

    private void race(String name, String ourArguments, String theirCommand, ToDoubleFunction<Run> time)
            throws IOException, InterruptedException {
        Sample ours = new Sample();
        Sample theirs = new Sample();
        for (int round = 0; round < ROUNDS; round++) {
            Run our = execute(OURS + ourArguments);
            ours.add(time.applyAsDouble(our), our.kilobytes());
            if (baselines.isPresent()) {
                Run their = execute(theirCommand);
                theirs.add(time.applyAsDouble(their), their.kilobytes());
            }
        }
        System.out.printf("%s%n  ours     %s%n", name, ours);
        if (baselines.isPresent()) {
            System.out.printf(
                    Locale.ROOT, "  baseline %s%n  ratio    %8.2f%n", theirs, ours.median() / theirs.median());
        }
    }

    /** The command may name the baselines' folder as {@code $0}. */
    private Run execute(String command) throws IOException, InterruptedException {
        Path output = Path.of("target/bench/output");
        Path memory = Path.of("target/bench/memory");
        ProcessBuilder builder = new ProcessBuilder(
                "sh",
                "-c",
                "exec /usr/bin/time -f %M -o " + memory + " " + command,
                baselines.orElse(Path.of(".")).toString());
        long start = System.nanoTime();
        int status = builder.redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        double millis = (System.nanoTime() - start) / 1e6;
        if (status != 0) {
            throw new IllegalStateException(command + " exited with " + status);
        }
        return new Run(millis, Long.parseLong(Files.readString(memory).strip()), Files.readString(output));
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

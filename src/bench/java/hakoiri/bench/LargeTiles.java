package hakoiri.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The quick search on tiles: Korf and Felner's 24-puzzles, and random boards of several shapes. */
final class LargeTiles {
    private static final Path BOARDS = Path.of("target/bench/tiles.txt");
    private static final Pattern STEPS = Pattern.compile("\"steps\":(\\d+)");

    private final Shell shell;

    LargeTiles(Shell shell) {
        this.shell = shell;
    }

    void run() throws IOException, InterruptedException {
        double unit = new LargeBoards(shell).unit();
        System.out.printf(Locale.ROOT, "The quick search on tiles, in a heap of 2 GB, where a unit is %.0f ms%n", unit);
        System.out.printf(
                Locale.ROOT,
                "  Korf and Felner's 50, 0.5 units each: a mean of %.1f steps%n",
                meanSteps("\"$0\"/../boards/large/korf_felner.txt", 0.5 * unit));
        random(10, 10, 10, 1, unit);
        random(20, 20, 5, 1, unit);
        random(50, 50, 1, 10, unit);
        random(3, 20, 1, 10, unit);
        random(2, 30, 1, 10, unit);
    }

    private void random(int rows, int columns, int count, int units, double unit)
            throws IOException, InterruptedException {
        StringBuilder text = new StringBuilder();
        double distance = 0;
        for (int seed = 1; seed <= count; seed++) {
            List<Integer> tiles = solvable(rows * columns, new Random(seed));
            text.append("title: ").append(seed).append('\n');
            for (int cell = 0; cell < rows * columns; cell++) {
                int home = cell < tiles.size() ? tiles.get(cell) : cell;
                distance += Math.abs(cell / columns - home / columns) + Math.abs(cell % columns - home % columns);
                text.append(cell < tiles.size() ? home + 1 : 0).append((cell + 1) % columns == 0 ? '\n' : ' ');
            }
            text.append('\n');
        }
        Files.writeString(BOARDS, text);
        double steps = meanSteps(BOARDS.toString(), units * unit);
        System.out.printf(
                Locale.ROOT,
                "  %d random %d×%d, %d units each: a mean of %.0f steps, %.2f times the Manhattan distance%n",
                count,
                rows,
                columns,
                units,
                steps,
                steps * count / distance);
    }

    /** The tiles' homes, in reading order, with the gap at home in the last cell. An even number of swaps keeps it solvable. */
    private static List<Integer> solvable(int cells, Random random) {
        List<Integer> tiles = IntStream.range(0, cells - 1).boxed().collect(Collectors.toCollection(ArrayList::new));
        int swaps = 0;
        for (int last = tiles.size() - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            Collections.swap(tiles, last, other);
            swaps += other == last ? 0 : 1;
        }
        Collections.swap(tiles, 0, swaps % 2);
        return tiles;
    }

    /** The solver plays every solution through the rules before it prints it. A board without one fails the command. */
    private double meanSteps(String file, double millis) throws IOException, InterruptedException {
        Run run = shell.run(String.format(
                Locale.ROOT,
                "env HAKOIRI_JAVA_OPTS=-Xmx2g %ssolve --json --algorithm quick --time-limit %.3f %s",
                Shell.OURS,
                millis / 1000,
                file));
        return STEPS.matcher(run.output())
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .average()
                .orElseThrow();
    }
}

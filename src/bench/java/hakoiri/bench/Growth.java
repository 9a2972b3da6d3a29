package hakoiri.bench;

import hakoiri.formats.LevelImporter;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Progress;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** How time and memory grow with the number of boards: one search, stopped at larger and larger sizes. */
final class Growth {
    /** The assignment's board without two brothers, and with a door that is too narrow. */
    private static final String BOARD = "########\n#DD.PP.#\n#DD.PIM#\n#RR.IMMS\n#TTOICN#\n#TOOICN#\n########\n";

    private Growth() {}

    static void run() throws InputError {
        Problem problem = LevelImporter.first("growth", BOARD).problem();
        measure(problem, 2_500_000);
        System.out.println("      boards        ms  ns a board   heap MB  bytes a board");
        for (long boards = 25_000; boards <= 25_000_000; boards *= 10) {
            System.out.println(measure(problem, boards));
        }
    }

    private static String measure(Problem problem, long boards) {
        long before = liveBytes();
        SearchControl control = new SearchControl();
        int threads = Runtime.getRuntime().availableProcessors();
        CompletableFuture<?> search = CompletableFuture.runAsync(
                () -> Solver.solve(Plan.of(problem, Algorithm.BFS, true).onThreads(threads), control));
        while (control.progress().stored() < boards && !search.isDone()) {
            LockSupport.parkNanos(boards * 2);
        }
        Progress progress = control.progress();
        double bytes = liveBytes() - before;
        control.cancel();
        search.join();
        double nanos = progress.elapsed().toNanos();
        return String.format(
                Locale.ROOT,
                "%,12d %9.1f %11.0f %9.1f %14.0f",
                progress.stored(),
                nanos / 1e6,
                nanos / progress.stored(),
                bytes / (1 << 20),
                bytes / progress.stored());
    }

    private static long liveBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}

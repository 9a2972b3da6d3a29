package hakoiri.cli;

import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchStep;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.solve.tree.StepText;
import hakoiri.store.AtomicFile;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Find the shortest solution of each board.")
final class SolveCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "LEVEL", description = Cli.LEVEL_HELP)
    List<String> levels = new ArrayList<>();

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description =
                    "bfs, iddfs, astar or idastar, which find a shortest solution; or dfs, greedy or quick, which may not. Default: bfs, and idastar for tiles.")
    @Nullable
    Algorithm algorithm;

    @Mixin
    HeuristicOptions informed = new HeuristicOptions();

    @Option(names = "--no-visited", description = "Avoid only the boards on the current path, and remember no others.")
    boolean forgetsVisited;

    @Option(
            names = "--trace",
            description = "Print a line for each board taken. With --json the lines go to standard error.")
    boolean traces;

    @Option(
            names = "--frontier",
            description = "Like --trace, and list the frontier after each step, the next to be taken first.")
    boolean listsFrontier;

    @Option(
            names = "--log",
            paramLabel = "FILE",
            description = "Write each board to this file as it is taken. It takes one board.")
    @Nullable
    Path log;

    @Mixin
    SearchOptions options = new SearchOptions();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Values.Threads.class,
            description =
                    "Threads for bfs, for pattern databases and for a file of tile boards. Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print one line of JSON for each board.")
    boolean json;

    private boolean isFirstResult = true;

    /** Carries a failure to write the log out of the search. Standard output has failures of its own. */
    private static final class LogFailure extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        LogFailure(IOException cause) {
            super(cause);
        }
    }

    SolveCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        traces |= listsFrontier;
        if (algorithm != null && !algorithm.isTextbook() && (forgetsVisited || isWatched())) {
            String option = listsFrontier ? "--frontier" : traces ? "--trace" : log != null ? "--log" : "--no-visited";
            throw misuse("cli.notTextbook", option, algorithm.id());
        }
        if (log != null) {
            return solveWithLog(log);
        }
        int status = ExitStatus.DONE;
        for (String level : levels) {
            try {
                status = Math.max(status, solve(terminal.entries(level)));
            } catch (InputError error) {
                status = Math.max(status, refuse(level, error));
            }
        }
        return status;
    }

    private boolean isWatched() {
        return traces || log != null;
    }

    private int solveWithLog(Path file) throws InputError {
        if (levels.size() > 1) {
            throw misuse("cli.logOfOne");
        }
        terminal = terminal.withOptionalOutput();
        Entry.Reading reading = terminal.read(levels.get(0));
        Plan plan = planFor(reading.level());
        AtomicInteger status = new AtomicInteger();
        AtomicFile.Content search = out -> {
            try {
                status.set(solve(reading, plan, out));
            } catch (LogFailure failure) {
                throw failure.getCause();
            }
        };
        return terminal.writeFile(file, search.encoded()) ? status.get() : ExitStatus.BAD_INPUT;
    }

    /** Searches of tiles run ahead, side by side. Any other may need every core or the whole heap, and waits for its turn. */
    int solve(List<Entry> entries) {
        try (OrderedSearches searches = new OrderedSearches(threads)) {
            for (Entry entry : entries) {
                try {
                    Entry.Reading reading = entry.read();
                    Plan plan = planFor(reading.level());
                    if (plan.suitsTileSearch() && !isWatched() && entries.size() > 1) {
                        SearchControl control = options.control();
                        searches.runAhead(
                                plan,
                                control,
                                search -> Interruption.letFinish(control, () -> print(reading, plan, control, search)));
                    } else {
                        searches.runInTurn(() -> solve(reading, plan, null));
                    }
                } catch (InputError error) {
                    searches.runInTurn(() -> refuse(entry.fallbackTitle(), error));
                }
            }
            return searches.finish();
        }
    }

    private Plan planFor(Level level) throws InputError {
        Algorithm chosen = algorithm == null ? Plan.usualAlgorithm(level.puzzle()) : algorithm;
        Plan plan = Plan.of(options.problem(level), chosen, !forgetsVisited).onThreads(threads);
        return informed.applyTo(
                isWatched() ? plan.in(Plan.Mode.TEXTBOOK) : plan, json ? level.title() : terminal.titleOf(level));
    }

    private int solve(Entry.Reading reading, Plan plan, @Nullable Appendable logged) {
        SearchControl control = options.control();
        Solver solver = new Solver(plan, control);
        if (isWatched()) {
            solver.monitor().tracedBy(step -> report(solver, step, logged));
        }
        IntSupplier job = () -> print(reading, plan, control, solver::solve);
        // An interrupted search of tiles has no solution to print, but it can say how to get one.
        boolean hasLastWords = plan.algorithm() == Algorithm.QUICK || (plan.suitsTileSearch() && !isWatched());
        return hasLastWords ? Interruption.letFinish(control, job) : job.getAsInt();
    }

    /** Prints the board, waits for its search, and prints the result. */
    private int print(Entry.Reading reading, Plan plan, SearchControl control, Supplier<SearchResult> search) {
        if (!json) {
            terminal.print(isFirstResult ? "" : "\n");
            SolutionText.printBoard(terminal, reading);
            terminal.flush();
        }
        // A progress line would be mixed up with the trace.
        SearchResult outcome = traces ? search.get() : ProgressLine.during(terminal, control, search);
        SolveReport result = new SolveReport(reading.level().title(), plan, outcome, control.progress());
        if (json) {
            terminal.print(Json.of(result, reading.notes(), terminal.fixedText()));
        } else {
            SolutionText.printResult(terminal, result);
        }
        boolean hasStopped = outcome instanceof SearchResult.Limited || outcome instanceof SearchResult.Cancelled;
        if (hasStopped && !json && plan.algorithm() != Algorithm.QUICK) {
            terminal.warn(terminal.text().get("cli.tryQuick"));
        }
        terminal.flush();
        isFirstResult = false;
        return ExitStatus.of(outcome.status());
    }

    private void report(Solver solver, SearchStep<PackedBoard> step, @Nullable Appendable logged) {
        BoardSpace space = solver.space();
        Puzzle puzzle = space.problem().puzzle();
        Position position = space.positionOf(step.node().state());
        if (logged != null) {
            try {
                logged.append(step.step() == 1 ? "" : "\n").append(LevelWriter.grid(puzzle, position));
            } catch (IOException trouble) {
                throw new LogFailure(trouble);
            }
        }
        if (traces) {
            String line = terminal.text()
                    .get(
                            "cli.trace",
                            Long.toString(step.step()),
                            puzzle.ids().idOf(position),
                            step.node().depth(),
                            StepText.of(solver.plan().algorithm(), step));
            trace(line);
        }
        if (listsFrontier && !step.foundGoal() && step.waiting() > 0) {
            trace("   " + terminal.text().get(frontierOf(solver, step.waiting())));
        }
    }

    private void trace(String line) {
        if (json) {
            terminal.warn(line);
        } else {
            terminal.print(line + "\n");
        }
    }

    private static Phrase frontierOf(Solver solver, int waiting) {
        BoardSpace space = solver.space();
        List<String> first = solver.monitor().firstWaiting().stream()
                .map(node -> "%s %s (%s)"
                        .formatted(
                                StepText.label(node.number()),
                                space.problem().puzzle().ids().idOf(space.positionOf(node.state())),
                                StepText.values(solver.plan().algorithm(), node.depth(), node.heuristic())))
                .toList();
        return Phrase.of(
                first.size() < waiting ? "cli.longFrontier" : "cli.frontier",
                String.join(", ", first),
                waiting - first.size());
    }

    private int refuse(String title, InputError error) {
        if (json) {
            terminal.print(Json.ofInvalid(Text.plain(title), error.describe(terminal.fixedText())));
        }
        terminal.report(error);
        return ExitStatus.BAD_INPUT;
    }
}

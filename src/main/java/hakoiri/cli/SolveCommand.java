package hakoiri.cli;

import static java.util.Objects.requireNonNull;

import hakoiri.formats.Entry;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.Strategy;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.Expansion;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.StepText;
import hakoiri.text.InputError;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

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

    @Option(names = "--no-visited", description = "Avoid only the boards on the current path, and remember no others.")
    boolean forgetsVisited;

    @Option(
            names = "--trace",
            description = "Print a line for each board expanded. With --json the lines go to standard error.")
    boolean traces;

    @Spec
    @Nullable
    CommandSpec spec;

    @Mixin
    SearchOptions options = new SearchOptions();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Values.Threads.class,
            description = "Threads for bfs. Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print one line of JSON for each board.")
    boolean json;

    private boolean isFirstResult = true;

    SolveCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() {
        if (algorithm != null && algorithm.strategy().isEmpty() && (forgetsVisited || traces)) {
            throw new ParameterException(
                    requireNonNull(spec).commandLine(),
                    terminal.text().get("cli.notTextbook", traces ? "--trace" : "--no-visited", algorithm.id()));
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

    int solve(List<Entry> entries) {
        int status = ExitStatus.DONE;
        for (Entry entry : entries) {
            try {
                status = Math.max(status, solve(entry.read()));
            } catch (InputError error) {
                status = Math.max(status, refuse(entry.fallbackTitle(), error));
            }
        }
        return status;
    }

    private int solve(Entry.Reading reading) {
        Problem problem = options.problem(reading.level());
        SearchControl control = options.control();
        if (!json) {
            terminal.print(isFirstResult ? "" : "\n");
            SolutionText.printBoard(terminal, reading);
            terminal.flush();
        }
        // A progress line would be mixed up with the trace.
        Outcome<MoveSequence> outcome = traces
                ? search(problem, control)
                : ProgressLine.during(terminal, control, () -> search(problem, control));
        Result result =
                new Result(reading.level().title(), problem, algorithmFor(problem), outcome, control.progress());
        if (json) {
            terminal.print(Json.of(result, reading.notes(), terminal.fixedText()));
        } else {
            SolutionText.printResult(terminal, result);
        }
        terminal.flush();
        isFirstResult = false;
        return ExitStatus.of(outcome);
    }

    private Algorithm algorithmFor(Problem problem) {
        return algorithm == null ? Algorithm.usualFor(problem.puzzle()) : algorithm;
    }

    private Outcome<MoveSequence> search(Problem problem, SearchControl control) {
        Algorithm chosen = algorithmFor(problem);
        if (!traces || problem.whyUnsolvable().isPresent()) {
            return forgetsVisited
                    ? chosen.solveWithoutVisited(problem, control)
                    : chosen.solve(problem, threads, control);
        }
        Strategy strategy = chosen.strategy().orElseThrow();
        BoardSpace space = new BoardSpace(problem);
        return new SearchMonitor<PackedBoard>(
                        strategy, !forgetsVisited && chosen.remembersVisitedOn(problem.puzzle()), control)
                .tracedBy(step -> trace(strategy, space, step))
                .run(space)
                .map(space::follow);
    }

    private void trace(Strategy strategy, BoardSpace space, Expansion<PackedBoard> step) {
        String id =
                space.problem().puzzle().ids().idOf(space.positionOf(step.node().state()));
        String line = terminal.text()
                .get("cli.trace", Long.toString(step.step()), id, step.node().depth(), StepText.of(strategy, step));
        if (json) {
            terminal.warn(line);
        } else {
            terminal.print(line + "\n");
        }
    }

    private int refuse(String title, InputError error) {
        if (json) {
            terminal.print(Json.ofInvalid(Text.plain(title), error.describe(terminal.fixedText())));
        }
        terminal.report(error);
        return ExitStatus.BAD_INPUT;
    }
}

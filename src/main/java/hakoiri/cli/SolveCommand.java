package hakoiri.cli;

import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.level.InputError;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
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
            paramLabel = "bfs|iddfs|quick",
            description =
                    "Breadth-first (the default), iterative deepening, or a quick search whose answer may not be the shortest.")
    Algorithm algorithm = Algorithm.BFS;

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
        int status = ExitStatus.DONE;
        for (String level : levels) {
            try {
                status = Math.max(status, solve(LevelArgument.resolve(level, terminal.in())));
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
        Outcome<MoveSequence> outcome =
                ProgressLine.during(terminal, control, () -> algorithm.solve(problem, threads, control));
        Result result = new Result(reading.level().title(), problem, algorithm, outcome, control.progress());
        if (json) {
            terminal.print(Json.of(result, terminal.text()));
        } else {
            SolutionText.printResult(terminal, result);
        }
        terminal.flush();
        isFirstResult = false;
        return ExitStatus.of(outcome);
    }

    private int refuse(String title, InputError error) {
        if (json) {
            terminal.print(Json.ofInvalid(Text.plain(title), error.describe(terminal.text())));
        }
        terminal.report(error);
        return ExitStatus.BAD_INPUT;
    }
}

package hakoiri.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hakoiri.answers.Checker;
import hakoiri.answers.Marker;
import hakoiri.formats.Entry;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Judge answers: lists of moves, or of grids, as a student's program prints them.")
final class CheckCommand extends Subcommand {
    private static final Duration USUAL_TIME_LIMIT = Duration.ofSeconds(30);

    @Parameters(index = "0", paramLabel = "LEVEL", description = Cli.LEVEL_HELP)
    String name = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "An answer, a folder of them, or - for standard input.")
    List<String> files = new ArrayList<>();

    @Mixin
    SearchOptions options = new SearchOptions();

    @Option(names = "--json", description = "Print one line of JSON for each answer.")
    boolean json;

    @Option(names = "--csv", description = "Print a table for a spreadsheet.")
    boolean csv;

    CheckCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        if (json && csv) {
            throw misuse("cli.jsonOrCsv");
        }
        List<Entry> entries = terminal.entries(name);
        SortedMap<Integer, Checker> levels = new TreeMap<>();
        SortedMap<Integer, Problem> problems = new TreeMap<>();
        terminal.readSet(entries).forEach((number, level) -> {
            levels.put(number, new Checker(level, options.problem(level.level()).metric(), new SearchControl()));
            problems.put(number, requireNonNull(levels.get(number)).problem());
        });
        Marker marker = new Marker(levels, entries.size(), this::solve);
        List<String> names = HandIns.namesIn(files);
        CheckReport report = new CheckReport(terminal, problems, entries.size() > 1, names);
        if (csv) {
            report.printCsvHeading();
        } else if (!json) {
            report.printHeading();
        }
        int status = ExitStatus.DONE;
        for (String file : names) {
            for (Marker.Mark mark : mark(marker, file)) {
                if (json) {
                    report.printJson(mark);
                } else if (csv) {
                    report.printCsv(mark);
                } else {
                    report.printRow(mark);
                }
                status = Math.max(status, ExitStatus.of(mark.verdict()));
            }
            terminal.flush();
        }
        if (!json && !csv) {
            report.printTotals();
        }
        return status;
    }

    /** The answers can be judged without the optimum, so a level that is too big only gets a warning. */
    private SearchResult solve(Problem problem) {
        SearchControl control = new SearchControl(requireNonNullElse(options.timeLimit, USUAL_TIME_LIMIT));

        SearchResult outcome = ProgressLine.during(terminal, control, () -> Solver.solve(Plan.usual(problem), control));
        if (outcome instanceof SearchResult.Limited) {
            terminal.warn(terminal.text().get("cli.noOptimum", ResultText.of(problem, outcome)));
        }
        return outcome;
    }

    private List<Marker.Mark> mark(Marker marker, String file) {
        try {
            return marker.mark(HandIns.open(file, terminal));
        } catch (InputError error) {
            return List.of(marker.refuse(file, error));
        }
    }
}

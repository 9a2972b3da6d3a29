package hakoiri.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hakoiri.answers.Checker;
import hakoiri.answers.Verdict;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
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
            description = "An answer, or - for standard input.")
    List<String> files = new ArrayList<>();

    @Mixin
    SearchOptions options = new SearchOptions();

    @Option(names = "--json", description = "Print one line of JSON for each answer.")
    boolean json;

    @Option(names = "--csv", description = "Print a table for a spreadsheet.")
    boolean csv;

    @Spec
    @Nullable
    CommandSpec spec;

    CheckCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        if (json && csv) {
            throw new ParameterException(
                    requireNonNull(spec).commandLine(), terminal.text().get("cli.jsonOrCsv"));
        }
        Entry.Reading reading = terminal.read(name);
        Problem problem = options.problem(reading.level());
        SearchResult solved = solve(problem);
        CheckReport report = new CheckReport(terminal, problem, solved, files);
        if (csv) {
            report.printCsvHeading();
        } else if (!json) {
            report.printHeading();
        }
        Checker checker = new Checker(problem, reading.spelling(), new SearchControl());
        int status = ExitStatus.DONE;
        for (String file : files) {
            Verdict verdict = check(checker, file);
            if (json) {
                report.printJson(file, verdict);
            } else if (csv) {
                report.printCsv(file, verdict);
            } else {
                report.printRow(file, verdict);
            }
            terminal.flush();
            status = Math.max(status, ExitStatus.of(verdict));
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

    private Verdict check(Checker checker, String file) {
        try (InputStream in = file.equals("-") ? terminal.in() : Files.newInputStream(Path.of(file))) {
            return checker.check(file, Checker.textOf(file, in));
        } catch (IOException trouble) {
            return checker.refusal(LevelImporter.unreadable(file, trouble));
        } catch (InvalidPathException notAName) {
            return checker.refusal(LevelImporter.unreadable(file, new NoSuchFileException(file)));
        } catch (InputError error) {
            return checker.refusal(error);
        }
    }
}

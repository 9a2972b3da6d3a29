package hakoiri.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import hakoiri.answers.Pairing;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.TooLargeError;
import hakoiri.audit.Auditor;
import hakoiri.audit.Report;
import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "audit",
        description = "Find where a student's search went wrong, from the boards that it printed as it took them.")
final class AuditCommand extends Subcommand {
    /** What {@code --algorithm} takes here. Every move costs the same, so uniform-cost search is breadth-first search. */
    enum AuditedAlgorithm {
        BFS(Algorithm.BFS),
        UCS(Algorithm.BFS),
        IDDFS(Algorithm.IDDFS),
        DFS(Algorithm.DFS),
        GREEDY(Algorithm.GREEDY),
        ASTAR(Algorithm.ASTAR);

        private final Algorithm judgedAs;

        AuditedAlgorithm(Algorithm judgedAs) {
            this.judgedAs = judgedAs;
        }
    }

    @Parameters(index = "0", paramLabel = "LEVEL", description = Cli.LEVEL_HELP)
    String name = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "A log, a folder of them, or - for standard input.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "What the search is meant to be: bfs (the default), ucs, iddfs, dfs, greedy or astar.")
    AuditedAlgorithm algorithm = AuditedAlgorithm.BFS;

    @Mixin
    HeuristicOptions informed = new HeuristicOptions();

    @Mixin
    SearchOptions options = new SearchOptions();

    @Option(names = "--json", description = "Print one line of JSON for each log.")
    boolean json;

    @Option(names = "--csv", description = "Print a table for a spreadsheet.")
    boolean csv;

    AuditCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        if (json && csv) {
            throw misuse("cli.jsonOrCsv");
        }
        List<Entry> entries = terminal.entries(name);
        SortedMap<Integer, Plan> plans = new TreeMap<>();
        SortedMap<Integer, Puzzle> puzzles = new TreeMap<>();
        SortedMap<Integer, Entry.Reading> levels = terminal.readSet(entries);
        for (Map.Entry<Integer, Entry.Reading> each : levels.entrySet()) {
            Level level = each.getValue().level();
            plans.put(
                    each.getKey(),
                    informed.applyTo(
                            Plan.of(options.problem(level), algorithm.judgedAs, true), terminal.titleOf(level)));
            puzzles.put(each.getKey(), level.puzzle());
        }
        Pairing pairing = new Pairing(puzzles, entries.size());
        List<String> names = HandIns.namesIn(files);
        AuditOutput output = new AuditOutput(terminal);
        if (csv) {
            terminal.print(Csv.heading(AuditOutput.COLUMNS));
        }
        int status = ExitStatus.DONE;
        for (String file : names) {
            OptionalInt level = OptionalInt.empty();
            Report report;
            try {
                HandIn log = HandIns.open(file, terminal);
                level = entries.size() > 1
                        ? pairing.partsOf(log).stream()
                                .mapToInt(Pairing.Part::level)
                                .findFirst()
                        : level;
                int number = level.orElse(levels.firstKey());
                report = new Auditor(
                                requireNonNull(levels.get(number)),
                                requireNonNull(plans.get(number)),
                                options.metric != null,
                                options.control())
                        .audit(log);
            } catch (InputError error) {
                report = Report.of(
                        error instanceof TooLargeError ? Report.Conclusion.LIMIT : Report.Conclusion.UNREADABLE,
                        requireNonNull(plans.get(plans.firstKey())),
                        0,
                        error.reason());
            }
            if (json || csv) {
                JsonObject fields = output.fieldsOf(file, level, report);
                terminal.print(json ? fields + "\n" : Csv.row(AuditOutput.COLUMNS, fields));
            } else {
                output.print(file, level, report, names.size() == 1);
            }
            terminal.flush();
            status = Math.max(status, ExitStatus.of(report));
        }
        return status;
    }
}

package hakoiri.cli;

import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Analysis;
import hakoiri.solve.ResultText;
import hakoiri.text.InputError;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "analyze", description = "Count a level's boards, and find its hardest position.")
final class AnalyzeCommand extends Subcommand {
    private static final int LONGEST_BAR = 50;

    @Parameters(paramLabel = "LEVEL", description = Cli.LEVEL_HELP)
    String name = "";

    @Mixin
    SearchOptions options = new SearchOptions();

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    AnalyzeCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        Entry.Reading reading = terminal.read(name);
        Level level = reading.level();
        Problem problem = options.problem(level);
        SearchControl control = options.control();
        Outcome<Analysis> outcome = ProgressLine.during(terminal, control, () -> Analysis.of(problem, control));
        if (json) {
            terminal.print(Json.ofAnalysis(reading, problem, outcome, terminal.fixedText()));
        } else if (outcome instanceof Outcome.Limited<Analysis> limited) {
            terminal.warn(terminal.text()
                    .get(
                            "cli.analysisLimit",
                            ResultText.of(limited.limit()),
                            control.progress().stored()));
        } else {
            terminal.print(terminal.titleOf(level) + "\n\n");
            print(problem, outcome.result().orElseThrow());
        }
        return ExitStatus.of(Analysis.statusOf(outcome));
    }

    private void print(Problem problem, Analysis analysis) {
        Puzzle puzzle = problem.puzzle();
        terminal.say("cli.reachable", analysis.reachable(), analysis.winning());
        analysis.shortest()
                .ifPresentOrElse(
                        length -> terminal.say(
                                "verdict.shortest", puzzle.wording().amount(length, problem.metric())),
                        () -> terminal.say("verdict.unsolvable"));
        analysis.solutions().stream()
                .flatMap(solutions -> solutions.describe(puzzle, Integer.MAX_VALUE).stream())
                .forEach(sentence -> terminal.print(terminal.text().get(sentence) + "\n"));
        analysis.hardest().ifPresent(hardest -> {
            terminal.say(
                    "cli.hardest",
                    puzzle.wording().amount(hardest.distance(), problem.metric()),
                    puzzle.ids().idOf(hardest.position()));
            terminal.print("\n" + LevelWriter.picture(puzzle, hardest.position(), terminal.text()));
        });
        terminal.print("\n");
        terminal.say("cli.depths");
        // The depths end where the heading's first word does.
        String row = "%" + terminal.text().get("cli.depths").indexOf(' ') + "d %,11d  %s%n";
        List<Integer> counts = analysis.boardsPerDepth();
        double widest = Collections.max(counts);
        for (int depth = 0; depth < counts.size(); depth++) {
            String bar = "#".repeat((int) Math.ceil(LONGEST_BAR * (counts.get(depth) / widest)));
            terminal.print(String.format(terminal.text().language().locale(), row, depth, counts.get(depth), bar));
        }
    }
}

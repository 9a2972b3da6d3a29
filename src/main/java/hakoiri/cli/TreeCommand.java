package hakoiri.cli;

import hakoiri.level.Level;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.ResultText;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.TreeWriter;
import hakoiri.text.InputError;
import hakoiri.text.Text;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tree", description = "Print the tree of boards, each once, at its least depth.")
final class TreeCommand extends Subcommand {
    /** More than a readable tree has. */
    private static final int SAMPLE_BOARDS = 1000;

    @Parameters(paramLabel = "LEVEL", description = Cli.LEVEL_HELP)
    String name = "";

    @Option(
            names = "--depth",
            paramLabel = "N",
            converter = Values.Depth.class,
            description = "How deep to go. Default: as deep as stays readable.")
    @Nullable
    Integer depth;

    @Option(
            names = "--format",
            paramLabel = "text|dot",
            description = "Indented text (the default), or DOT for Graphviz.")
    TreeWriter.Syntax format = TreeWriter.Syntax.TEXT;

    @Mixin
    SearchOptions options = new SearchOptions();

    TreeCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError, IOException {
        Level level = terminal.level(name);
        Problem problem = options.problem(level);

        SearchControl control = options.control();
        int maxDepth = depth != null ? depth : chooseDepth(problem, control);
        Outcome<BoardTree> outcome = ProgressLine.during(
                terminal, control, () -> BoardTree.explore(problem, maxDepth, Integer.MAX_VALUE, control));
        if (outcome instanceof Outcome.Limited<BoardTree> limited) {
            terminal.warn(terminal.text()
                    .get("cli.treeLimit", ResultText.of(limited.limit()), Math.max(0, control.proved() - 1)));
            return ExitStatus.LIMIT;
        }
        // One board may have thousands of moves, so even the least depth can be too much to read.
        int mostBoards = depth != null ? Integer.MAX_VALUE : TreeWriter.READABLE_BOARDS;
        boolean isForPeople = format == TreeWriter.Syntax.TEXT;
        Text text = isForPeople ? terminal.text() : terminal.fixedText();
        String title = isForPeople ? terminal.titleOf(level) : level.title();
        boolean isWhole = new TreeWriter(outcome.result().orElseThrow(), text, terminal.out())
                .write(title, maxDepth, format, written -> written < mostBoards && control.hasTimeLeft());
        if (isWhole) {
            return ExitStatus.DONE;
        }
        if (control.hasTimeLeft()) {
            terminal.warn(terminal.text().get("cli.treeCut", mostBoards));
            return ExitStatus.DONE;
        }
        terminal.warn(terminal.text().get("cli.treeUnwritten"));
        return ExitStatus.LIMIT;
    }

    /** If even a sample meets a limit, the least depth is tried, and that search reports the limit. */
    private int chooseDepth(Problem problem, SearchControl control) {
        int chosen = BoardTree.explore(problem, Integer.MAX_VALUE, SAMPLE_BOARDS, control)
                .result()
                .map(sample -> TreeWriter.readableDepth(sample.nodes().nodesPerDepth()))
                .orElse(1);
        terminal.warn(terminal.text().get("cli.treeDepth", chosen));
        return chosen;
    }
}

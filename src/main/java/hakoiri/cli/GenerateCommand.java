package hakoiri.cli;

import hakoiri.generate.Generator;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Make a level whose shortest solution has a chosen length.")
final class GenerateCommand extends Subcommand {
    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Values.WidthByHeight.class,
            description = "Each side from 3 to 8. Default: 4x5.")
    Values.Size size = new Values.Size(4, 5);

    @Option(
            names = "--moves",
            paramLabel = "N",
            converter = Values.Moves.class,
            description = "The optimum. Default: 30.")
    int moves = 30;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The same seed gives the same level. Default: any; the title tells which.")
    long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "Give up after this long. Default: 60.")
    Duration timeLimit = Duration.ofMinutes(1);

    GenerateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() {
        Generator.Request request = new Generator.Request(size.columns(), size.rows(), moves, seed);
        String title = terminal.text().get("random.title", Long.toString(seed));
        Outcome<Level> outcome = Generator.generate(request, title, new SearchControl(timeLimit));
        outcome.found()
                .ifPresentOrElse(
                        level -> terminal.print(LevelWriter.write(level)),
                        () -> terminal.warn(terminal.text().get("cli.noneGenerated", moves)));
        return ExitStatus.of(outcome);
    }
}

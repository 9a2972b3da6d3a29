package hakoiri.cli;

import static java.util.Objects.requireNonNull;

import hakoiri.generate.Generator;
import hakoiri.generate.LevelSet;
import hakoiri.generate.StartGenerator;
import hakoiri.generate.TileGenerator;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.ResultText;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

@Command(name = "generate", description = "Make levels whose shortest solution has a chosen length.")
final class GenerateCommand extends Subcommand {
    enum PuzzleKind {
        BLOCKS("4x5", Generator.LEAST_SIDE, Metric.MOVES),
        TRAFFIC("6x6", Generator.LEAST_SIDE, Metric.MOVES),
        TILES("4x4", TileGenerator.LEAST_SIDE, Metric.STEPS);

        private final String usualSize;
        private final int leastSide;
        private final Metric usualMetric;

        PuzzleKind(String usualSize, int leastSide, Metric usualMetric) {
            this.usualSize = usualSize;
            this.leastSide = leastSide;
            this.usualMetric = usualMetric;
        }
    }

    @Option(
            names = "--like",
            paramLabel = "LEVEL",
            description = "Keep this level's box and pieces, and choose other starts for them.")
    @Nullable
    String like;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "How many different levels to make. Default: 1.")
    int count = 1;

    @Option(names = "--kind", paramLabel = "KIND", description = "blocks, traffic or tiles. Default: blocks.")
    PuzzleKind kind = PuzzleKind.BLOCKS;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Each side from 3 to 8; for tiles from 2. Default: 4x5; 6x6 for traffic, 4x4 for tiles.")
    @Nullable
    String size;

    @Option(
            names = "--moves",
            paramLabel = "N",
            converter = Values.Moves.class,
            description = "The optimum. Default: 30.")
    int moves = 30;

    @Option(
            names = "--metric",
            paramLabel = "moves|slides|steps",
            description =
                    "What --moves and the levels count. Default: moves; steps for tiles; with --like, the level's own.")
    @Nullable
    Metric metric;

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
    int run() throws InputError {
        SearchControl control = new SearchControl(timeLimit);
        if (like != null) {
            return printStarts(model(like), control);
        }
        Values.BoxSize box = boxSize();
        return kind == PuzzleKind.TILES ? printTiles(box, control) : printLevels(box, control);
    }

    /** Tiles of one size are all the same level with other starts, and those of a small size can be counted. */
    private int printTiles(Values.BoxSize box, SearchControl control) {
        Level sorted = TileGenerator.sorted(request(box, seed), title(""));
        if (count > 1) {
            return printStarts(sorted, control);
        }
        // One level is scrambled, which would never end if no start were so far from the goal.
        if (!StartGenerator.isTooBigToMap(sorted)) {
            LevelSet starts = startsOf(sorted, control);
            if (starts.levels().isEmpty()) {
                return explain(starts, sorted);
            }
        }
        return printLevels(box, control);
    }

    private int printLevels(Values.BoxSize box, SearchControl control) {
        LevelSet set = LevelSet.ofSeeds(count, seed, ownSeed -> make(request(box, ownSeed), control));
        if (!print(set)) {
            return ExitStatus.LIMIT;
        }
        if (set.limit().isEmpty()) {
            return ExitStatus.DONE;
        }
        Phrase limit = ResultText.of(set.limit().get());
        int made = set.levels().size();
        Phrase length = Phrase.of("unit." + metricOfKind().id() + ".amount", moves);
        terminal.warn(
                made == 0
                        ? terminal.text().get("cli.noneGenerated", limit, length, remedy(set))
                        : terminal.text().get("cli.fewGenerated", limit, made, count, remedy(set)));
        return ExitStatus.LIMIT;
    }

    private Generator.LevelRequest request(Values.BoxSize box, long ownSeed) {
        return new Generator.LevelRequest(box.columns(), box.rows(), moves, metricOfKind(), ownSeed);
    }

    private Metric metricOfKind() {
        return metric == null ? kind.usualMetric : metric;
    }

    private String title(String number) {
        return terminal.fixedText().get("random.title", number).strip();
    }

    private Outcome<Level> make(Generator.LevelRequest request, SearchControl control) {
        String title = title(Long.toString(request.seed()));
        return switch (kind) {
            case BLOCKS -> Generator.generate(request, title, control);
            case TRAFFIC -> Generator.generateTraffic(request, title, control);
            case TILES -> TileGenerator.generate(request, title, control);
        };
    }

    private Level model(String argument) throws InputError {
        for (String option : List.of("--kind", "--size")) {
            if (requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(option)) {
                throw misuse("cli.notWithLike", option);
            }
        }
        Level level = terminal.level(argument);
        return metric == null ? level : level.countedIn(metric);
    }

    private int printStarts(Level model, SearchControl control) {
        LevelSet set = startsOf(model, control);
        if (!print(set)) {
            return ExitStatus.LIMIT;
        }
        return set.levels().size() == count ? ExitStatus.DONE : explain(set, model);
    }

    private LevelSet startsOf(Level model, SearchControl control) {
        StartGenerator.StartsRequest request = new StartGenerator.StartsRequest(model, count, moves, seed);
        return ProgressLine.during(terminal, control, () -> StartGenerator.generate(request, control));
    }

    /** Tells why a set is short, and returns the exit status for that. */
    private int explain(LevelSet set, Level model) {
        terminal.warn(terminal.text().get(whyShort(set, model)));
        return set.limit().isPresent() ? ExitStatus.LIMIT : ExitStatus.UNSOLVABLE;
    }

    private Phrase whyShort(LevelSet set, Level model) {
        int found = set.levels().size();
        Phrase length = model.puzzle().wording().amount(moves, model.metric());
        if (set.limit().isPresent()) {
            Phrase limit = ResultText.of(set.limit().get());
            return found == 0
                    ? Phrase.of("cli.noStartsAtLimit", limit, length, remedy(set))
                    : Phrase.of("cli.startsAtLimit", limit, found, count, length, remedy(set));
        }
        if (set.farthest().isEmpty()) {
            return Phrase.of("cli.noWinToStartFrom");
        }
        Phrase farthest = model.puzzle().wording().amount(set.farthest().getAsInt(), model.metric());
        return found == 0
                ? Phrase.of("cli.noStarts", length, farthest)
                : Phrase.of("cli.fewStarts", found, count, length);
    }

    private static Phrase remedy(LevelSet set) {
        return Phrase.of(set.limit().equals(Optional.of(Limit.TIME)) ? "cli.moreTime" : "cli.moreMemory");
    }

    /** Prints no more than can be read back as one file. Returns whether that was all, and warns if it was not. */
    private boolean print(LevelSet set) {
        SetPrinter printer = new SetPrinter(terminal);
        for (Level level : set.levels()) {
            if (!printer.print(level)) {
                terminal.warn(terminal.text().get("cli.fileFull", printer.printed(), count));
                return false;
            }
        }
        return true;
    }

    /** The size is read only now, because what is allowed depends on the kind. */
    private Values.BoxSize boxSize() {
        try {
            return Values.size(size == null ? kind.usualSize : size, kind.leastSide);
        } catch (TypeConversionException wrong) {
            throw new ParameterException(
                    requireNonNull(spec).commandLine(), wrong.getMessage(), wrong, spec.findOption("--size"), size);
        }
    }
}

package hakoiri.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hakoiri.blocks.Maze;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.PuzzlePainter;
import hakoiri.draw.export.BoardPicture;
import hakoiri.draw.export.MapPicture;
import hakoiri.draw.export.MazePicture;
import hakoiri.draw.export.Picture;
import hakoiri.draw.export.PictureFormat;
import hakoiri.draw.export.QuestionPicture;
import hakoiri.draw.export.SetPicture;
import hakoiri.draw.export.SolutionPicture;
import hakoiri.draw.export.Subject;
import hakoiri.draw.export.TreePicture;
import hakoiri.draw.painters.Painters;
import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.solve.tree.PartialSearch;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "draw",
        description = "Draw a board or a whole set, a solution, the tree of a search or the map, as PNG or SVG.")
final class DrawCommand extends Subcommand {
    private static final double SEARCH_SHARE = 0.6;

    @Parameters(paramLabel = "LEVEL", description = Cli.LEVEL_HELP)
    String name = "";

    @Option(names = "--what", paramLabel = "board|solution|tree|map", description = "What to draw. Default: board.")
    Subject subject = Subject.BOARD;

    @Option(
            names = "--output",
            required = true,
            paramLabel = "FILE",
            description = "The file to write, ending in .png or .svg.")
    Path output = Path.of("");

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description =
                    "For a solution, a tree or a map: bfs (the default), iddfs, dfs, greedy, astar or idastar; for a solution also quick.")
    @Nullable
    Algorithm algorithm;

    @Mixin
    HeuristicOptions informed = new HeuristicOptions();

    @Option(names = "--no-visited", description = "Avoid only the boards on the current path, and remember no others.")
    boolean forgetsVisited;

    @Option(
            names = "--depth",
            paramLabel = "N",
            converter = Values.Positive.class,
            description = "For a tree or a map: stop the search before it looks deeper than this.")
    @Nullable
    Integer depth;

    @Option(
            names = "--steps",
            paramLabel = "N",
            converter = Values.Positive.class,
            description =
                    "For a tree or a map: stop the search when it has expanded so many boards. Default: while a tree is readable, and on a map at its end.")
    @Nullable
    Integer steps;

    @Option(
            names = "--blank",
            description = "For a tree: an exam question that asks for it, with the start, the task and room to draw.")
    boolean isBlank;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The picture's heading. Default: the name of the level or of the file.")
    @Nullable
    String heading;

    @Mixin
    SearchOptions options = new SearchOptions();

    DrawCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        PictureFormat format = PictureFormat.of(output).orElseThrow(() -> misuse("cli.pictureFormat", output));
        checkOptions();
        List<Entry> entries = terminal.entries(name);
        if (entries.size() > 1) {
            return write(sheetOf(entries), format);
        }
        Level level = terminal.read(entries).get(0).level();
        // These are found out now, and not after a long search.
        if (!terminal.mayWrite(output)) {
            return ExitStatus.BAD_INPUT;
        }
        if (!Files.isDirectory(output.toAbsolutePath().resolveSibling("."))) {
            terminal.cannotWrite(output, Phrase.of("file.missing"));
            return ExitStatus.BAD_INPUT;
        }
        return switch (subject) {
            case BOARD -> write(boardPicture(level), format);
            case SOLUTION -> drawSolution(level, format);
            case TREE -> drawTree(level, format);
            case MAP -> drawMap(level, format);
        };
    }

    private void checkOptions() {
        boolean showsSearch = subject == Subject.TREE || subject == Subject.MAP;
        if (depth != null && steps != null) {
            throw misuse("cli.depthOrSteps");
        }
        if (subject != Subject.TREE && isBlank) {
            throw misuse("cli.onlyFor", "--blank", "tree");
        }
        if (!showsSearch && (depth != null || steps != null)) {
            throw misuse("cli.onlyFor", depth != null ? "--depth" : "--steps", Phrase.of("cli.or", "tree", "map"));
        }
        if (subject == Subject.BOARD) {
            searchOption().ifPresent(option -> {
                throw misuse("cli.onlyFor", option, Phrase.of("cli.or", "solution, tree", "map"));
            });
        }
        if (algorithm == Algorithm.QUICK && (forgetsVisited || showsSearch)) {
            throw misuse(
                    "cli.notTextbook",
                    forgetsVisited ? "--no-visited" : "--what " + subject.name().toLowerCase(Locale.ROOT),
                    Algorithm.QUICK.id());
        }
    }

    /** One of the options that choose a search, if any was given. */
    private Optional<String> searchOption() {
        return Stream.of("--algorithm", "--no-visited", "--heuristic", "--weight", "--depth", "--steps")
                .filter(requireNonNull(spec).commandLine().getParseResult()::hasMatchedOption)
                .findFirst();
    }

    private Plan planFor(Level level) throws InputError {
        // A search in moves would leap over the cells or the dots of a map.
        Level counted = subject == Subject.MAP ? level.countedIn(Metric.STEPS) : level;
        Plan plan = Plan.of(
                options.problem(counted),
                algorithm == null ? Plan.usualAlgorithm(level.puzzle()) : algorithm,
                !forgetsVisited);
        return informed.applyTo(
                subject == Subject.SOLUTION ? plan : plan.in(Plan.Mode.TEXTBOOK), terminal.titleOf(level));
    }

    private Picture boardPicture(Level level) {
        return new BoardPicture(
                title(level),
                level.puzzle().wording().describeAim(),
                level.puzzle().start(),
                painter(level),
                style());
    }

    /** The boards are counted before any is parsed, so that too long a set is refused at once. */
    private Picture sheetOf(List<Entry> entries) throws InputError {
        InputError.Place place = InputError.Place.wholeOf(name);
        if (subject != Subject.BOARD) {
            throw place.error("cli.notOfSet", entries.size(), subject.name().toLowerCase(Locale.ROOT), name);
        }
        if (entries.size() > SetPicture.MAX_BOARDS) {
            throw place.error("cli.longSheet", entries.size(), SetPicture.MAX_BOARDS, name);
        }
        List<SetPicture.Card> cards = new ArrayList<>();
        Set<String> guesses = new LinkedHashSet<>();
        for (Entry entry : entries) {
            Entry.Reading reading = entry.read();
            reading.summary().map(terminal.text()::get).ifPresent(guesses::add);
            Level level = reading.level();
            String unit = level.puzzle().wording().unit(options.problem(level).metric());
            cards.add(new SetPicture.Card(
                    terminal.titleOf(level), unit, painter(level).diagram()));
        }

        String title = name.equals("-") ? terminal.text().get("cli.standardInput") : Level.defaultTitle(name, 0, 1);
        SetPicture sheet = new SetPicture(requireNonNullElse(heading, title), cards, style());
        OptionalInt illegible = sheet.firstIllegible();
        if (illegible.isPresent()) {
            throw place.error("cli.crowdedSheet", entries.size(), illegible.getAsInt() + 1, name);
        }
        guesses.forEach(terminal::warn);
        return sheet;
    }

    private int drawSolution(Level level, PictureFormat format) throws InputError {
        Plan plan = planFor(level);
        Problem problem = plan.problem();
        SearchControl control = options.control();
        SearchResult outcome = ProgressLine.during(terminal, control, () -> Solver.solve(plan, control));
        Phrase verdict = ResultText.of(problem, outcome);
        if (outcome.found().isEmpty()) {
            terminal.warn(terminal.text().get("cli.notDrawn", verdict));
            return ExitStatus.of(outcome.status());
        }
        return write(
                new SolutionPicture(
                        title(level),
                        plan.algorithm().usesHeuristic() ? Phrase.of("plan.result", verdict, plan.phrase()) : verdict,
                        level.puzzle(),
                        outcome.found().get(),
                        painter(level),
                        style()),
                format);
    }

    private int drawTree(Level level, PictureFormat format) throws InputError {
        Plan plan = planFor(level);
        // The tree is drawn even if time runs out, so some of the time is kept for that.
        SearchControl control = options.controlForShare(SEARCH_SHARE);
        PartialSearch search = new PartialSearch(plan, control);
        return drawAt(
                ProgressLine.during(terminal, control, () -> stopOf(search)),
                stop -> writeTree(level, plan, stop, format));
    }

    private int writeTree(Level level, Plan plan, PartialSearch.Stop stop, PictureFormat format) throws InputError {
        if (stop.limit().isEmpty()
                && depth == null
                && steps == null
                && stop.snapshot().goal().isEmpty()
                && stop.snapshot().waiting() > 0) {
            terminal.warn(terminal.text().get("cli.drawnSteps", stop.snapshot().step()));
        }
        if (isBlank && stop.tree().nodes().size() > QuestionPicture.MAX_BOARDS) {
            throw InputError.Place.wholeOf(terminal.titleOf(level))
                    .error("cli.crowdedQuestion", stop.tree().nodes().size());
        }
        Phrase extent = depth == null
                ? Phrase.of(
                        "sheet.steps", requireNonNullElse(steps, stop.snapshot().step()))
                : Phrase.of("sheet.depth", depth);
        Picture picture = isBlank
                ? new QuestionPicture(title(level), plan, extent, painter(level).diagram(), style())
                : new TreePicture(title(level), stop.tree(), stop.snapshot(), plan, painter(level), style(), false);
        return write(picture, format);
    }

    /** Writes a picture of a search, and returns the exit status. */
    private interface SearchPicture {
        int write(PartialSearch.Stop stop) throws InputError;
    }

    /** A search that met a limit is drawn as far as it came, if it had begun. */
    private int drawAt(Outcome<PartialSearch.Stop> outcome, SearchPicture picture) throws InputError {
        if (outcome instanceof Outcome.Limited<PartialSearch.Stop> limited) {
            return notDrawn(limited.limit());
        }
        PartialSearch.Stop stop = outcome.result().orElseThrow();
        stop.limit()
                .ifPresent(limit -> terminal.warn(terminal.text()
                        .get(
                                "cli.drawnAtLimit",
                                ResultText.of(limit),
                                stop.snapshot().step())));
        int status = picture.write(stop);
        return status == ExitStatus.DONE && stop.limit().isPresent() ? ExitStatus.LIMIT : status;
    }

    private int notDrawn(Limit limit) {
        terminal.warn(terminal.text().get("cli.notDrawn", ResultText.of(limit)));
        return ExitStatus.LIMIT;
    }

    private Outcome<PartialSearch.Stop> stopOf(PartialSearch search) {
        if (depth != null) {
            return search.atDepth(depth);
        }
        return steps != null ? search.afterSteps(steps) : search.whileReadable();
    }

    /** A maze always shows a search, and another map only if an option asks for one. */
    private int drawMap(Level level, PictureFormat format) throws InputError {
        Optional<Maze> maze = Maze.of(level.puzzle());
        if (maze.isEmpty() && searchOption().isEmpty()) {
            return drawGraph(level, format, options.control(), map -> map);
        }
        Plan plan = planFor(level);
        SearchControl control = options.controlForShare(SEARCH_SHARE);
        PartialSearch search = new PartialSearch(plan, control);
        Outcome<PartialSearch.Stop> outcome = ProgressLine.during(
                terminal,
                control,
                () -> depth == null && steps == null ? search.afterSteps(Long.MAX_VALUE) : stopOf(search));
        return drawAt(
                outcome,
                stop -> maze.isPresent()
                        ? write(MazePicture.of(title(level), maze.get(), plan, stop, style()), format)
                        : drawGraph(
                                level,
                                format,
                                options.controlForShare(1 - SEARCH_SHARE),
                                map -> map.with(plan, stop.snapshot())));
    }

    private int drawGraph(Level level, PictureFormat format, SearchControl control, UnaryOperator<MapPicture> marking) {
        Outcome<MapPicture> outcome = ProgressLine.during(
                terminal, control, () -> MapPicture.of(options.problem(level), terminal.text(), control));
        if (outcome instanceof Outcome.Limited<MapPicture> limited) {
            return notDrawn(limited.limit());
        }
        MapPicture map = marking.apply(outcome.result().orElseThrow());
        return write(heading == null ? map : map.titled(heading), format);
    }

    private static PuzzlePainter painter(Level level) {
        return Painters.of(level.puzzle());
    }

    private String title(Level level) {
        return requireNonNullElse(heading, terminal.titleOf(level));
    }

    private PaintStyle style() {
        return PaintStyle.forExport(terminal.text());
    }

    private int write(Picture picture, PictureFormat format) {
        try {
            if (!terminal.writeFile(output, out -> format.write(picture, out))) {
                return ExitStatus.BAD_INPUT;
            }
        } catch (OutOfMemoryError noRoom) {
            terminal.warn(terminal.text().get("cli.notDrawn", ResultText.of(Limit.MEMORY)));
            return ExitStatus.LIMIT;
        }
        picture.note().ifPresent(note -> terminal.warn(terminal.text().get(note)));
        return ExitStatus.DONE;
    }
}

package hakoiri.cli;

import hakoiri.formats.Entry;
import hakoiri.text.FileTrouble;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Resources;
import hakoiri.text.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
        name = "hakoiri",
        mixinStandardHelpOptions = true,
        versionProvider = Cli.Version.class,
        customSynopsis = {"hakoiri [LEVEL]", "       hakoiri COMMAND [ARGUMENTS]"},
        description = {
            "A sliding-block puzzle that shows how its solver searches.",
            "Without a command it opens the window. " + Cli.LEVEL_HELP
        },
        footer = "%nExit status: 0 done, 1 proven unsolvable, 2 bad input or usage, 3 stopped at a limit.")
public final class Cli {
    static final String LEVEL_HELP =
            "LEVEL is a shipped level's name, a file, or - for standard input. Add :N for one board of several.";

    private static final List<String> COMMANDS = List.of(
            "solve",
            "tree",
            "draw",
            "analyze",
            "convert",
            "check",
            "audit",
            "wheels",
            "generate",
            "lesson",
            "list",
            "help");

    private static final List<String> READ_NO_LEVEL = List.of("wheels", "lesson", "list");

    /** {@link Arguments} has taken out every valid use. The option is here for the help, and to refuse the others. */
    @Option(
            names = Arguments.LANGUAGE,
            paramLabel = "en|pt-BR",
            scope = ScopeType.INHERIT,
            order = 98,
            converter = Values.LanguageName.class,
            description = "The language of text for people. Default: the locale's.")
    @Nullable
    Language language;

    private Cli() {}

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"hakoiri " + Resources.version()};
        }
    }

    /** Whether the arguments are for the command line, and not for the window. */
    public static boolean handles(List<String> arguments) {
        return (arguments.size() > 1 && !namesLesson(arguments))
                || (arguments.size() == 1
                        && (COMMANDS.contains(arguments.get(0))
                                || (arguments.get(0).startsWith("-")
                                        && !arguments.get(0).equals("-"))));
    }

    /** Whether the arguments are {@code lesson NAME}, which is the one command that opens the window. */
    public static boolean namesLesson(List<String> arguments) {
        return arguments.size() == 2
                && arguments.get(0).equals("lesson")
                && !arguments.get(1).startsWith("-");
    }

    /** Runs a command, and returns its exit status. */
    public static int run(List<String> arguments, Terminal terminal) {
        Arguments given = Arguments.of(arguments);
        return execute(given.rest(), given.language().map(terminal::speaking).orElse(terminal));
    }

    private static int execute(List<String> arguments, Terminal terminal) {
        // Reading a command's annotations takes time, so only the one that was named is set up.
        boolean isOneCommand = !arguments.isEmpty()
                && COMMANDS.contains(arguments.get(0))
                && !arguments.get(0).equals("help");
        CommandLine line = isOneCommand ? commandLine(arguments.subList(0, 1), terminal) : commandLine(terminal);
        // Picocli's writer would swallow any trouble, so the help is gathered first and then printed like a result.
        StringWriter help = new StringWriter();
        int status = line.setOut(new PrintWriter(help)).execute(arguments.toArray(new String[0]));
        try {
            if (!help.getBuffer().isEmpty()) {
                terminal.print(help.toString());
                terminal.flush();
            }
            return status;
        } catch (UncheckedIOException trouble) {
            return fail(trouble, terminal);
        }
    }

    /** For a desktop without a display: solves a level that was meant for the window. */
    public static int solveInstead(List<Entry> entries, Phrase whyNoWindow, Terminal terminal) {
        terminal.warn(terminal.text().get("cli.noWindow", whyNoWindow));
        try {
            return new SolveCommand(terminal).solve(entries);
        } catch (UncheckedIOException trouble) {
            return fail(trouble, terminal);
        }
    }

    /** Reports what nothing caught, and returns the exit status. Java's own would be 1, which means "unsolvable". */
    public static int crashed(Throwable crash, Terminal terminal) {
        if (crash instanceof OutOfMemoryError) {
            terminal.warn(terminal.text().get("cli.noMemory"));
            return ExitStatus.LIMIT;
        }
        crash.printStackTrace(terminal.err());
        return ExitStatus.FAULT;
    }

    /** The parser of every command. */
    static CommandLine commandLine(Terminal terminal) {
        return commandLine(COMMANDS, terminal);
    }

    private static CommandLine commandLine(List<String> commands, Terminal terminal) {
        // Picocli would load converters for dates and databases, which no option needs.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        CommandLine line = new CommandLine(new Cli());
        for (String name : commands) {
            CommandLine subcommand = new CommandLine(command(name, terminal));
            if (subcommand.getCommand() instanceof Subcommand command && !READ_NO_LEVEL.contains(name)) {
                subcommand.addMixin("goal", new GoalOption(command));
            }
            line.addSubcommand(subcommand);
        }
        if (terminal.text().language() != Language.ENGLISH) {
            TranslatedHelp.install(line, terminal.text().language());
        }
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setErr(terminal.err())
                .setParameterExceptionHandler((misuse, arguments) -> {
                    String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
                    String reason = terminal.text().get(UsageErrors.describe(misuse, List.of(arguments)));
                    terminal.warn(terminal.text().get("cli.misuse", command, Text.plain(reason)));
                    return ExitStatus.BAD_INPUT;
                })
                .setExecutionExceptionHandler((failure, failed, parsed) -> fail(failure, terminal));
    }

    private static Object command(String name, Terminal terminal) {
        return switch (name) {
            case "solve" -> new SolveCommand(terminal);
            case "tree" -> new TreeCommand(terminal);
            case "draw" -> new DrawCommand(terminal);
            case "analyze" -> new AnalyzeCommand(terminal);
            case "convert" -> new ConvertCommand(terminal);
            case "check" -> new CheckCommand(terminal);
            case "audit" -> new AuditCommand(terminal);
            case "wheels" -> new WheelsCommand(terminal);
            case "generate" -> new GenerateCommand(terminal);
            case "lesson" -> new LessonCommand(terminal);
            case "list" -> new ListCommand(terminal);
            default -> new CommandLine.HelpCommand();
        };
    }

    private static int fail(Exception failure, Terminal terminal) {
        if (failure instanceof InputError error) {
            try {
                terminal.report(error);
                return ExitStatus.BAD_INPUT;
            } catch (UncheckedIOException trouble) {
                return fail(trouble, terminal);
            }
        }
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        if (!(cause instanceof IOException trouble)) {
            return crashed(failure, terminal);
        }
        if (trouble instanceof StandardOutput.ReaderLeft) {
            return ExitStatus.DONE;
        }
        terminal.err().println(terminal.text().get("cli.cannotWrite", FileTrouble.describe(trouble)));
        return ExitStatus.BAD_INPUT;
    }
}

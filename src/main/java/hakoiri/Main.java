package hakoiri;

import hakoiri.cli.Arguments;
import hakoiri.cli.Cli;
import hakoiri.cli.ExitStatus;
import hakoiri.cli.Terminal;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Catalogue;
import hakoiri.store.GameFile;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.ui.App;
import hakoiri.ui.Display;
import hakoiri.ui.StartupTarget;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Starts the window or a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Arguments given = Arguments.of(List.of(args));
        List<String> arguments = given.rest();
        Terminal terminal = Terminal.ofProcess(given.language().orElse(Language.ofEnvironment(System.getenv())));
        Thread.currentThread().setUncaughtExceptionHandler((main, crash) -> System.exit(Cli.crashed(crash, terminal)));
        if (Cli.handles(arguments)) {
            // Drawing a picture must not try to reach a display.
            System.setProperty("java.awt.headless", "true");
            System.exit(Cli.run(arguments, terminal));
        }
        try {
            StartupTarget opening = arguments.isEmpty() ? new StartupTarget.Last() : openingOf(arguments.get(0));
            Optional<Phrase> obstacle = Display.connect(System.getenv());
            if (obstacle.isPresent()) {
                System.exit(Cli.solveInstead(entriesOf(opening), obstacle.get(), terminal));
            }
            App.launch(opening, System.getenv(), given.language());
        } catch (InputError error) {
            terminal.report(error);
            System.exit(ExitStatus.BAD_INPUT);
        }
    }

    private static StartupTarget openingOf(String argument) throws InputError {
        Optional<Path> file = LevelArgument.file(argument).filter(Files::isRegularFile);
        String text = file.isPresent() ? LevelImporter.textOf(file.get()) : "";
        if (GameFile.holdsGame(text)) {
            return new StartupTarget.Saved(GameFile.read(argument, text));
        }
        List<Entry> entries = file.isPresent()
                ? LevelImporter.read(file.get().toString(), text)
                : LevelArgument.resolve(argument, System.in);
        return entries.size() == 1
                ? new StartupTarget.One(entries.get(0))
                : new StartupTarget.Several(argument, entries);
    }

    private static List<Entry> entriesOf(StartupTarget opening) {
        if (opening instanceof StartupTarget.Several several) {
            return several.entries();
        }
        if (opening instanceof StartupTarget.Saved saved) {
            return List.of(Entry.of(saved.game().level()));
        }
        return List.of(
                opening instanceof StartupTarget.One one ? Entry.of(one.reading()) : Entry.of(Catalogue.first()));
    }
}

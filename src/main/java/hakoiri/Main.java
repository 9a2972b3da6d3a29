package hakoiri;

import hakoiri.cli.Cli;
import hakoiri.cli.ExitStatus;
import hakoiri.cli.Terminal;
import hakoiri.level.Catalogue;
import hakoiri.level.Entry;
import hakoiri.level.InputError;
import hakoiri.level.LevelArgument;
import hakoiri.level.LevelReader;
import hakoiri.store.GameFile;
import hakoiri.ui.App;
import hakoiri.ui.Opening;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Starts the window or a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        List<String> arguments = List.of(args);
        Terminal terminal = Terminal.ofProcess();
        if (Cli.handles(arguments)) {
            System.exit(Cli.run(arguments, terminal));
        }
        try {
            Opening opening = arguments.isEmpty() ? new Opening.Last() : openingOf(arguments.get(0));
            if (!App.launch(opening, System.getenv())) {
                System.exit(Cli.solveInstead(entriesOf(opening), terminal));
            }
        } catch (InputError error) {
            terminal.report(error);
            System.exit(ExitStatus.BAD_INPUT);
        }
    }

    private static Opening openingOf(String argument) throws InputError {
        Optional<Path> file = LevelArgument.file(argument).filter(Files::isRegularFile);
        String text = file.isPresent() ? LevelReader.textOf(file.get()) : "";
        if (GameFile.holdsGame(text)) {
            return new Opening.Saved(GameFile.read(argument, text));
        }
        List<Entry> entries = file.isPresent()
                ? LevelReader.read(file.get().toString(), text)
                : LevelArgument.resolve(argument, System.in);
        return entries.size() == 1
                ? new Opening.One(entries.get(0).read().level())
                : new Opening.Several(argument, entries);
    }

    private static List<Entry> entriesOf(Opening opening) {
        if (opening instanceof Opening.Several several) {
            return several.entries();
        }
        if (opening instanceof Opening.Saved saved) {
            return List.of(Entry.of(saved.game().level()));
        }
        return List.of(Entry.of(opening instanceof Opening.One one ? one.level() : Catalogue.first()));
    }
}

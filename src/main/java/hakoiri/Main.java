package hakoiri;

import hakoiri.cli.Arguments;
import hakoiri.cli.Cli;
import hakoiri.cli.ExitStatus;
import hakoiri.cli.Terminal;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.formats.LevelImporter;
import hakoiri.lesson.ShippedLessons;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Starts the window or a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Arguments given = Arguments.of(List.of(args));
        List<String> arguments = given.rest();
        Language language = given.language().orElse(Language.ofEnvironment(System.getenv()));
        if (Cli.handles(arguments)) {
            Terminal terminal = Terminal.ofProcess(language);
            Thread.currentThread()
                    .setUncaughtExceptionHandler((main, crash) -> System.exit(Cli.crashed(crash, terminal)));
            // Drawing a picture must not try to reach a display.
            System.setProperty("java.awt.headless", "true");
            System.exit(Cli.run(arguments, terminal));
        }
        try {
            // Reading the level and reaching the display each take a while, and neither needs the other.
            FutureTask<StartupTarget> reading = new FutureTask<>(new OpenArguments(arguments, language));
            new Thread(reading, "level").start();
            List<Phrase> warnings = new ArrayList<>();
            Optional<Phrase> obstacle = Display.connect(System.getenv(), warnings);
            for (Phrase warning : warnings) {
                Terminal terminal = Terminal.ofProcess(language);
                terminal.warn(terminal.text().get(warning));
            }
            StartupTarget opening = resultOf(reading);
            if (obstacle.isPresent() && opening instanceof StartupTarget.OfLesson lesson) {
                throw InputError.Place.wholeOf(lesson.name()).error("lesson.noWindow", obstacle.get());
            }
            if (obstacle.isPresent()) {
                System.exit(Cli.solveInstead(entriesOf(opening), obstacle.get(), Terminal.ofProcess(language)));
            }
            App.launch(opening, System.getenv(), given.language());
        } catch (InputError error) {
            Terminal.ofProcess(language).report(error);
            System.exit(ExitStatus.BAD_INPUT);
        } catch (RuntimeException | Error crash) {
            System.exit(Cli.crashed(crash, Terminal.ofProcess(language)));
        }
    }

    /** It is no lambda, because the class-data archive holds only those that ran while it was made. */
    private record OpenArguments(List<String> arguments, Language language) implements Callable<StartupTarget> {
        @Override
        public StartupTarget call() throws InputError {
            if (Cli.namesLesson(arguments)) {
                return new StartupTarget.OfLesson(arguments.get(1), ShippedLessons.resolve(arguments.get(1), language));
            }
            StartupTarget opening = arguments.isEmpty() ? new StartupTarget.Last() : openingOf(arguments.get(0));
            // The first fingerprint loads Java's security providers, which the event thread then need not wait for.
            (opening instanceof StartupTarget.One one ? one.reading().level() : Catalogue.first()).fingerprint();
            return opening;
        }
    }

    private static StartupTarget resultOf(Future<StartupTarget> reading) throws InputError {
        try {
            return reading.get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof InputError error) {
                throw error;
            }
            if (failure.getCause() instanceof Error crash) {
                throw crash;
            }
            throw new IllegalStateException(failure.getCause());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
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

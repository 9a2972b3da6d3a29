package hakoiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hakoiri.blocks.tiles.TileGoal;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.level.LevelTitle;
import hakoiri.store.AtomicFile;
import hakoiri.store.GameFile;
import hakoiri.text.FileTrouble;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The streams of one run. Everything is in UTF-8, whatever the locale.
 *
 * @param showsProgress whether a person is watching the error stream
 * @param text the words for people; those for programs are {@link #fixedText}
 * @param goal the goal of the tiles that are read here and give none
 * @param inputs the files that were read here
 */
public record Terminal(
        InputStream in,
        Writer out,
        PrintWriter err,
        boolean showsProgress,
        Text text,
        Optional<TileGoal> goal,
        InputFiles inputs) {
    /** A terminal in English. */
    public Terminal(InputStream in, OutputStream out, OutputStream err, boolean showsProgress) {
        this(in, out, err, showsProgress, Language.ENGLISH);
    }

    private Terminal(InputStream in, OutputStream out, OutputStream err, boolean showsProgress, Language language) {
        this(
                in,
                new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16),
                new PrintWriter(err, true, UTF_8),
                showsProgress,
                wordsOf(language),
                Optional.empty(),
                new InputFiles());
    }

    public static Terminal ofProcess(Language language) {
        return new Terminal(System.in, new StandardOutput(), System.err, isErrorStreamATerminal(), language);
    }

    private static Text wordsOf(Language language) {
        return new Text(language, "terminal");
    }

    /** The same streams, in this language. */
    Terminal speaking(Language language) {
        return language == text.language()
                ? this
                : new Terminal(in, out, err, showsProgress, wordsOf(language), goal, inputs);
    }

    Terminal withGoal(TileGoal chosen) {
        return new Terminal(in, out, err, showsProgress, text, Optional.of(chosen), inputs);
    }

    /** The same streams, for a command that must finish its file even if nobody reads its results. */
    Terminal withOptionalOutput() {
        return new Terminal(in, new OptionalOutput(out), err, showsProgress, text, goal, inputs);
    }

    private static boolean isErrorStreamATerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException noProc) {
            return false;
        }
    }

    /** The words of the formats that programs read, such as JSON, CSV and DOT. They are always English. */
    Text fixedText() {
        return (text.language() == Language.ENGLISH ? text : English.TEXT).forPrograms();
    }

    /** A class of its own, so that a second word list is read only by a run that needs it. */
    private static final class English {
        static final Text TEXT = wordsOf(Language.ENGLISH);
    }

    /**
     * A title or a message for people. Standard input has one name inside the program, which JSON and the notation show,
     * and it is translated here.
     */
    private String withInputNamed(String line) {
        if (!line.startsWith(LevelArgument.STANDARD_INPUT)) {
            return line;
        }
        String rest = line.substring(LevelArgument.STANDARD_INPUT.length());
        return rest.matches("(?s)(:.*| \\d+)?") ? text.get("cli.standardInput") + rest : line;
    }

    /** A level's title for people. */
    String titleOf(Level level) {
        return withInputNamed(text.get(LevelTitle.of(level)));
    }

    void print(String result) {
        try {
            out.write(result);
        } catch (IOException trouble) {
            throw new UncheckedIOException(trouble);
        }
    }

    void say(String key, Object... values) {
        print(text.get(key, values) + "\n");
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException trouble) {
            throw new UncheckedIOException(trouble);
        }
    }

    /** A message, after the results that came before it. */
    public void warn(String message) {
        flush();
        err.println(message);
    }

    /** Writes a file whole or not at all, and says whether it did. If not, it has told why. */
    boolean writeFile(Path file, AtomicFile.Bytes content) {
        if (!mayWrite(file)) {
            return false;
        }
        try {
            // Like any other command, it waits for a pipe's reader as long as that takes.
            AtomicFile.write(file, content, ChronoUnit.FOREVER.getDuration());
            return true;
        } catch (IOException trouble) {
            cannotWrite(file, FileTrouble.describe(trouble));
            return false;
        }
    }

    /** Whether the file is none of those that this run has read. If it is one, that has been told. */
    boolean mayWrite(Path file) {
        if (inputs.contains(file)) {
            cannotWrite(file, Phrase.of("cli.outputIsInput"));
            return false;
        }
        return true;
    }

    void cannotWrite(Path file, Phrase reason) {
        warn(text.get("cli.cannotWriteFile", Text.plain(file.toString()), reason));
    }

    public void report(InputError error) {
        warn(withInputNamed(error.describe(text)));
        error.pointer().lines().forEach(line -> err.println("    " + line));
    }

    /** The levels that an argument stands for. A saved game stands for its level. */
    List<Entry> entries(String argument) throws InputError {
        List<Entry> entries = LevelArgument.resolve(argument, in, (name, content) -> {
            inputs.add(argument, name);
            return GameFile.holdsGame(content)
                    ? List.of(Entry.of(GameFile.read(name, content).level()))
                    : LevelImporter.read(name, content);
        });
        return entries.stream()
                .map(entry -> goal.map(entry::withGoal).orElse(entry))
                .toList();
    }

    /** The one level that an argument must stand for. */
    Level level(String argument) throws InputError {
        return read(argument).level();
    }

    /** Reads the one level that an argument must stand for, and tells what had to be guessed. */
    Entry.Reading read(String argument) throws InputError {
        List<Entry> entries = entries(argument);
        if (entries.size() > 1) {
            throw new InputError(
                    InputError.Place.wholeOf(argument), Phrase.of("input.several", entries.size(), argument));
        }
        return read(entries).get(0);
    }

    /** Reads levels, and tells each guess once. */
    List<Entry.Reading> read(List<Entry> entries) throws InputError {
        List<Entry.Reading> readings = new ArrayList<>();
        for (Entry entry : entries) {
            readings.add(entry.read());
        }
        tellGuesses(readings);
        return readings;
    }

    /** The levels of a set by their numbers, from 1. A bad board is reported and left out, unless no good one is left. */
    SortedMap<Integer, Entry.Reading> readSet(List<Entry> entries) throws InputError {
        SortedMap<Integer, Entry.Reading> readings = new TreeMap<>();
        List<InputError> errors = new ArrayList<>();
        for (int index = 0; index < entries.size(); index++) {
            try {
                readings.put(index + 1, entries.get(index).read());
            } catch (InputError error) {
                errors.add(error);
            }
        }
        if (readings.isEmpty()) {
            throw errors.get(0);
        }
        errors.forEach(this::report);
        tellGuesses(readings.values());
        return readings;
    }

    private void tellGuesses(Collection<Entry.Reading> readings) {
        readings.stream()
                .flatMap(reading -> reading.summary().stream())
                .map(text::get)
                .distinct()
                .forEach(this::warn);
    }
}

package hakoiri.formats;

import hakoiri.level.Catalogue;
import hakoiri.text.InputError;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Resolves LEVEL on the command line: a file, a shipped level's name, or {@code -} for standard input. A suffix {@code
 * :N} chooses one of its boards.
 */
public final class LevelArgument {
    public static final String STANDARD_INPUT = "standard input";

    private LevelArgument() {}

    /** Finds the levels in the text of a file or of standard input. */
    public interface TextReader {
        List<Entry> read(String name, String text) throws InputError;
    }

    public static List<Entry> resolve(String argument, InputStream standardInput) throws InputError {
        return resolve(argument, standardInput, LevelImporter::read);
    }

    public static List<Entry> resolve(String argument, InputStream standardInput, TextReader reader) throws InputError {
        Optional<List<Entry>> whole = find(argument, standardInput, reader);
        if (whole.isPresent()) {
            return whole.get();
        }
        InputError.Place place = InputError.Place.wholeOf(argument);
        Matcher numbered = Pattern.compile("(.+):([0-9]{1,9})").matcher(argument);
        Optional<List<Entry>> collection =
                numbered.matches() ? find(numbered.group(1), standardInput, reader) : Optional.empty();
        List<Entry> entries = collection.orElseThrow(() -> place.error("input.noSuchLevel"));
        int number = Integer.parseInt(numbered.group(2));
        if (number < 1 || number > entries.size()) {
            throw place.error("input.noSuchBoard", entries.size());
        }
        return List.of(entries.get(number - 1));
    }

    /** The file that an argument names, if there is one. */
    public static Optional<Path> file(String argument) {
        try {
            return Optional.of(Path.of(argument)).filter(path -> !argument.isEmpty() && !Files.notExists(path));
        } catch (InvalidPathException notAName) {
            return Optional.empty();
        }
    }

    private static Optional<List<Entry>> find(String name, InputStream standardInput, TextReader reader)
            throws InputError {
        if (name.equals("-")) {
            return Optional.of(reader.read(STANDARD_INPUT, LevelImporter.textOf(STANDARD_INPUT, standardInput)));
        }
        Optional<Path> file = file(name);
        Optional<List<Entry>> shipped = file.filter(Files::isRegularFile).isPresent()
                ? Optional.empty()
                : Catalogue.find(name).map(levels -> Entry.allOf(name, levels));
        return file.isPresent() && shipped.isEmpty()
                ? Optional.of(reader.read(file.get().toString(), LevelImporter.textOf(file.get())))
                : shipped;
    }
}

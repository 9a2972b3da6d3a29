package hakoiri.formats;

import hakoiri.level.Level;
import hakoiri.text.FileTrouble;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Turns a file that a user brings into levels. It decodes the text, and then offers it to the {@link Format}s of each
 * kind of puzzle until one accepts it. What they refuse may still be in one of other people's formats.
 */
public final class LevelImporter {
    static final int MAX_BYTES = 4 << 20;
    public static final int MAX_BOARDS = 10_000;

    private LevelImporter() {}

    public static List<Entry> open(Path file) throws InputError {
        return read(file.toString(), textOf(file));
    }

    public static List<Entry> open(String name, InputStream in) throws InputError {
        return read(name, textOf(name, in));
    }

    /** The text of a file, in whichever of the known encodings it is. */
    public static String textOf(Path file) throws InputError {
        try (InputStream in = Files.newInputStream(file)) {
            return textOf(file.toString(), in);
        } catch (IOException trouble) {
            throw unreadable(file.toString(), trouble);
        }
    }

    static String textOf(String name, InputStream in) throws InputError {
        try {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            requireSmall(name, bytes.length);
            return TextDecoder.decode(name, bytes);
        } catch (IOException trouble) {
            throw unreadable(name, trouble);
        }
    }

    /** The levels in a text. There is at least one. */
    public static List<Entry> read(String name, String text) throws InputError {
        requireSmall(name, text.length());
        Source source = new Source(name, TextDecoder.normalise(text));
        List<Entry> usual;
        try {
            usual = read(source);
        } catch (InputError refusal) {
            return new ForeignBoards(source).insteadOf(refusal);
        }
        return new ForeignBoards(source).besides(usual);
    }

    private static List<Entry> read(Source source) throws InputError {
        for (Format format : List.of(new UvaLockFormat(), new TypedBoardFormat())) {
            List<Entry> entries = format.read(source);
            if (!entries.isEmpty()) {
                return entries;
            }
        }
        throw InputError.Place.wholeOf(source.name()).error("input.empty");
    }

    /** Reads the first level of a text. */
    public static Level first(String name, String text) throws InputError {
        return read(name, text).get(0).read().level();
    }

    public static InputError unreadable(String name, IOException trouble) {
        boolean isFolder = LevelArgument.file(name).filter(Files::isDirectory).isPresent();
        Phrase reason = isFolder ? Phrase.of("file.folder") : FileTrouble.describe(trouble);
        return InputError.Place.wholeOf(name).error("input.unreadable", reason);
    }

    private static void requireSmall(String name, int size) throws InputError {
        if (size > MAX_BYTES) {
            throw InputError.Place.wholeOf(name).error("input.tooBig");
        }
    }
}

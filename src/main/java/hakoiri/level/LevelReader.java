package hakoiri.level;

import hakoiri.text.FileTrouble;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a file into levels. The stages are {@link Decoder}, {@link Splitter}, and for each board {@link Preamble},
 * {@link CellFinder}, {@link Framer} and {@link PieceNamer}.
 */
public final class LevelReader {
    static final int MAX_BYTES = 4 << 20;
    static final int MAX_BOARDS = 10_000;

    private LevelReader() {}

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

    private static String textOf(String name, InputStream in) throws InputError {
        try {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            requireSmall(name, bytes.length);
            return Decoder.decode(name, bytes);
        } catch (IOException trouble) {
            throw unreadable(name, trouble);
        }
    }

    /** The levels in a text: at least one. */
    public static List<Entry> read(String name, String text) throws InputError {
        requireSmall(name, text.length());
        Source source = new Source(name, Decoder.tidy(text));
        List<Entry> locks = LockFile.read(source);
        if (!locks.isEmpty()) {
            return locks;
        }
        List<Section> sections = Splitter.split(source);
        if (sections.isEmpty()) {
            throw InputError.Place.wholeOf(name).error("input.empty");
        }
        List<Entry> entries = new ArrayList<>();
        for (Section section : sections) {
            entries.add(new BoardEntry(section, source.titleOf(entries.size(), sections.size())));
        }
        return entries;
    }

    /** The first level of a text. */
    public static Level first(String name, String text) throws InputError {
        return read(name, text).get(0).read().level();
    }

    public static InputError unreadable(String name, IOException trouble) {
        return InputError.Place.wholeOf(name).error("input.unreadable", FileTrouble.describe(trouble));
    }

    private static void requireSmall(String name, int size) throws InputError {
        if (size > MAX_BYTES) {
            throw InputError.Place.wholeOf(name).error("input.tooBig");
        }
    }
}

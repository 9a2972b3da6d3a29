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
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a file that a user brings into levels: the locks of a judge's input, or else the boards that it is split into. */
public final class LevelImporter {
    public static final int MAX_BYTES = 4 << 20;
    public static final int MAX_BOARDS = 10_000;

    /** A board that was saved from a terminal may have these. */
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[0-9;]*+m");

    private LevelImporter() {}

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
    public static List<Entry> read(String name, String written) throws InputError {
        requireSmall(name, written.length());
        String text = COLOUR_CODE.matcher(TextDecoder.normalise(written)).replaceAll("");
        try {
            List<Level> locks = Locks.read(name, text);
            // Two rows of five tiles are also the ten numbers of a lock.
            if (!locks.isEmpty() && !isGridOfTiles(name, text)) {
                return Entry.allOf(name, locks);
            }
        } catch (InputError refusal) {
            // Tiles too may begin with a number alone on its line, and other boards may follow a lock.
            List<BoardEntry> boards = BoardSplitter.split(name, text);
            if (boards.isEmpty()
                    || (Match.of(boards.get(0).lines()).isEmpty()
                            && boards.get(0).reading().isEmpty())) {
                throw refusal;
            }
            return entriesOf(name, boards);
        }
        return entriesOf(name, BoardSplitter.split(name, text));
    }

    private static boolean isGridOfTiles(String name, String text) {
        return Match.of(SourceLine.allOf(name, text)
                        .filter(SourceLine::isContent)
                        .limit(BoardText.MAX_LINES + 1)
                        .toList())
                .filter(match -> match.isTiles() && match.text().rows().size() > 1)
                .isPresent();
    }

    private static List<Entry> entriesOf(String name, List<BoardEntry> boards) throws InputError {
        if (boards.isEmpty()) {
            throw InputError.Place.wholeOf(name).error("input.empty");
        }
        // Paragraphs of prose are refused together, and not offered as so many faulty boards.
        Optional<InputError> prose = Prose.refusalOf(boards.stream().flatMap(board -> board.lines().stream()));
        if (prose.isPresent()
                && boards.stream().allMatch(board -> board.reading().isEmpty())) {
            throw prose.get();
        }
        List<BoardEntry> joined = StartAndGoal.joinedIfSo(boards);
        return IntStream.range(0, joined.size())
                .<Entry>mapToObj(
                        index -> joined.get(index).with(Level.defaultTitle(name, index, joined.size()), List.of()))
                .toList();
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

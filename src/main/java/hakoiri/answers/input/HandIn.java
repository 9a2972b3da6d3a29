package hakoiri.answers.input;

import hakoiri.formats.TextDecoder;
import hakoiri.text.InputError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** A file that a student handed in. Only its first lines are kept in memory, and the rest are read as a stream. */
public final class HandIn {
    public static final int HEAD_LINES = 10_000;
    private static final int HEAD_CHARACTERS = 1 << 20;
    private static final int MOST_MEGABYTES = 500;

    private interface Source {
        Reader open() throws IOException;
    }

    private final String name;
    private final Source source;
    private final IntPredicate hasLine;
    private final List<Line> head = new ArrayList<>();
    private final boolean isLong;

    private HandIn(String name, Source source) throws IOException {
        this.name = name;
        this.source = source;
        hasLine = number -> true;
        try (Reader in = source.open()) {
            Iterator<Line> lines = new LineIterator(in);
            for (int size = 0; size < HEAD_CHARACTERS && head.size() < HEAD_LINES && lines.hasNext(); ) {
                head.add(lines.next());
                size += head.get(head.size() - 1).text().length();
            }
            isLong = lines.hasNext();
        } catch (UncheckedIOException trouble) {
            throw trouble.getCause();
        }
    }

    private HandIn(HandIn whole, IntPredicate hasLine) {
        this.hasLine = hasLine;
        name = whole.name;
        source = whole.source;
        isLong = whole.isLong;
        whole.head.stream().filter(line -> hasLine.test(line.number())).forEach(head::add);
    }

    /** The same file with only some of its lines, which keep their numbers. */
    public HandIn only(IntPredicate lines) {
        return new HandIn(this, lines);
    }

    public static HandIn of(String name, Path file) throws IOException, InputError {
        if (!Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                return of(name, in);
            }
        }
        requireSmall(name, Files.size(file));
        return new HandIn(name, () -> TextDecoder.reader(Files.newInputStream(file)));
    }

    /** A stream can be read only once, so its bytes are kept. */
    public static HandIn of(String name, InputStream in) throws IOException, InputError {
        byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
        requireSmall(name, bytes.length);
        return new HandIn(name, () -> TextDecoder.reader(new ByteArrayInputStream(bytes)));
    }

    public static HandIn of(String name, String text) {
        try {
            return new HandIn(name, () -> new StringReader(text));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static void requireSmall(String name, long size) throws InputError {
        if (size > MOST_MEGABYTES << 20) {
            throw new TooLargeError(name, MOST_MEGABYTES);
        }
    }

    public String name() {
        return name;
    }

    /** The first lines, from which the style of its grids is learnt. */
    public List<Line> head() {
        return head;
    }

    /** Whether there is more than its {@link #head}. */
    public boolean isLong() {
        return isLong;
    }

    /** Gives all of its lines to a reader. Trouble with the file is thrown as an {@link UncheckedIOException}. */
    public <T> T read(Function<Iterator<Line>, T> reader) {
        if (!isLong) {
            return reader.apply(head.iterator());
        }
        try (Reader in = source.open()) {
            Iterator<Line> all = new LineIterator(in);
            return reader.apply(Stream.generate(() -> all.hasNext() ? all.next() : null)
                    .takeWhile(Objects::nonNull)
                    .filter(line -> hasLine.test(line.number()))
                    .iterator());
        } catch (IOException trouble) {
            throw new UncheckedIOException(trouble);
        }
    }

    /** The whole text as it stands, for a file that turns out to be a level or a saved game. */
    public String text() throws IOException {
        try (Reader in = source.open()) {
            StringWriter text = new StringWriter();
            in.transferTo(text);
            return text.toString();
        }
    }

    public boolean isBlank() {
        return !isLong() && head().stream().allMatch(line -> line.text().isBlank());
    }
}

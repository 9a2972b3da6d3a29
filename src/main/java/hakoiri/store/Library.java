package hakoiri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hakoiri.level.Level;
import hakoiri.level.NotationReader;
import hakoiri.text.FileTrouble;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The player's own levels: a folder with one file of clean notation for each. The player may edit these files by hand, so
 * a faulty one is listed as faulty and never renamed.
 */
public final class Library {
    private static final String EXTENSION = ".txt";
    private static final int MAX_BYTES = 64 << 10;
    private static final int MAX_STEM_LENGTH = 40;

    /** A file of the library, as it was when it was read. */
    public static final class LibraryFile {
        private final Path file;
        private final String text;
        private @Nullable Level level;
        private @Nullable InputError fault;

        private LibraryFile(Path file, String text) {
            this.file = file;
            this.text = text;
            try {
                List<Level> levels = NotationReader.read(file.toString(), text);
                if (levels.size() > 1) {
                    throw InputError.Place.wholeOf(file.toString()).error("library.oneLevel");
                }
                level = levels.get(0);
            } catch (InputError error) {
                fault = error;
            }
        }

        private LibraryFile(Path file, Phrase whyUnreadable) {
            this.file = file;
            text = "";
            fault = new InputError(InputError.Place.wholeOf(file.toString()), whyUnreadable);
        }

        public Path file() {
            return file;
        }

        public String text() {
            return text;
        }

        /** The level's title, or the file's name if it has a fault. */
        public String title() {
            return level == null ? Text.plain(String.valueOf(file.getFileName())) : level.title();
        }

        public Level read() throws InputError {
            if (level == null) {
                throw requireNonNull(fault);
            }
            return level;
        }

        /** Whether it has this board under this title. */
        public boolean holds(Level other) {
            return level != null
                    && level.title().equals(other.title())
                    && level.fingerprint().equals(other.fingerprint());
        }
    }

    private final Path folder;
    private final Consumer<Phrase> notices;

    Library(Path folder, Consumer<Phrase> notices) {
        this.folder = folder;
        this.notices = notices;
    }

    public Path folder() {
        return folder;
    }

    /** In the order of their titles. The folder is read anew each time, since another window may have changed it. */
    public List<LibraryFile> items() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(EXTENSION) && Files.isRegularFile(file))
                    .map(Library::read)
                    .sorted(Comparator.comparing((LibraryFile item) -> Text.folded(item.title()))
                            .thenComparing(LibraryFile::file))
                    .toList();
        } catch (IOException trouble) {
            notices.accept(Phrase.of("library.unreadable", folder.toString(), FileTrouble.describe(trouble)));
            return List.of();
        }
    }

    /** Saves the text under a file name that no other level has. */
    public LibraryFile add(String title, String text) throws IOException {
        return locked(() -> write(unusedFile(title), text));
    }

    /** If the file has been changed since it was read, as by another window, both versions are kept. */
    public LibraryFile replace(LibraryFile old, String title, String text) throws IOException {
        return locked(() -> {
            boolean isUnchanged =
                    !old.text().isEmpty() && read(old.file()).text().equals(old.text());
            return write(isUnchanged ? old.file() : unusedFile(title), text);
        });
    }

    /** Refuses if the file has been changed since it was read, because the player has not seen what would be lost. */
    public void remove(LibraryFile item) throws IOException, InputError {
        boolean isGone = locked(() -> {
            if (read(item.file()).text().equals(item.text())) {
                Files.deleteIfExists(item.file());
            }
            return !Files.exists(item.file());
        });
        if (!isGone) {
            throw InputError.Place.wholeOf(item.file().toString()).error("library.changed");
        }
    }

    /** It does not wait for the lock, because the event thread removes levels. */
    private <T> T locked(FolderLock.Work<T> work) throws IOException {
        return FolderLock.holding(folder, Duration.ZERO, work);
    }

    private static LibraryFile write(Path file, String text) throws IOException {
        if (text.getBytes(UTF_8).length > MAX_BYTES) {
            throw new FileTrouble.Refusal(file, Phrase.of("library.tooBig"));
        }
        AtomicFile.write(file, text);
        return new LibraryFile(file, text);
    }

    private static LibraryFile read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            return bytes.length > MAX_BYTES
                    ? new LibraryFile(file, Phrase.of("library.tooBig"))
                    : new LibraryFile(file, new String(bytes, UTF_8));
        } catch (IOException trouble) {
            return new LibraryFile(file, FileTrouble.describe(trouble));
        }
    }

    private Path unusedFile(String title) {
        String words = Text.folded(title).replaceAll("[^a-z0-9]+", " ").strip().replace(' ', '_');
        String stem = words.isEmpty() ? "level" : words.substring(0, Math.min(words.length(), MAX_STEM_LENGTH));
        Path file = folder.resolve(stem + EXTENSION);
        for (int copy = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); copy++) {
            file = folder.resolve(stem + "_" + copy + EXTENSION);
        }
        return file;
    }
}

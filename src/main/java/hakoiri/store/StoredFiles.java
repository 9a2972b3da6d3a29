package hakoiri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hakoiri.text.FileTrouble;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.xdg.BaseDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Reads and changes stored files without ever destroying one that it does not understand. Such a file is renamed and
 * reported; if it cannot be renamed, it is left alone.
 */
final class StoredFiles {
    @FunctionalInterface
    interface Parser<T> {
        T parse(String name, String text) throws InputError;
    }

    @FunctionalInterface
    interface Work<T> {
        T run() throws IOException;
    }

    /** Gives a file's new text from its content. No text means that the file is to be deleted. */
    @FunctionalInterface
    interface Change<T> {
        Optional<String> apply(Optional<T> stored) throws IOException;
    }

    private static final int MAX_BYTES = 64 << 20;

    private final Consumer<Phrase> notices;
    private final AtomicBoolean hasWarned = new AtomicBoolean();

    StoredFiles(Consumer<Phrase> notices) {
        this.notices = notices;
    }

    <T> Optional<T> read(Path file, Parser<T> parser) {
        try {
            return readOrSetAside(file, parser);
        } catch (IOException trouble) {
            warnOnce(file, trouble);
            return Optional.empty();
        }
    }

    /**
     * Replaces a file's text with one computed from its current content, or deletes the file if the result is empty. A
     * lock stops two windows from doing this at once. Returns whether the change was made.
     */
    <T> boolean change(Path file, Parser<T> parser, Change<T> newText) {
        try {
            return locked(requireNonNull(file.getParent()), () -> {
                Optional<String> text = newText.apply(readOrSetAside(file, parser));
                if (text.isEmpty()) {
                    Files.deleteIfExists(file);
                } else if (!holds(file, text.get())) {
                    AtomicFile.write(file, text.get());
                }
                return true;
            });
        } catch (IOException trouble) {
            warnOnce(file, trouble);
            return false;
        }
    }

    /** An unchanged file is not rewritten, so it needs no free disk space. */
    private static boolean holds(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        return Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    /** Does some work while holding the folder's exclusive lock. The folder is made if it is missing. */
    static <T> T locked(Path folder, Work<T> work) throws IOException {
        BaseDirectory.createFolder(folder);
        // A file lock excludes only other processes, so threads need a lock of their own.
        synchronized (StoredFiles.class) {
            try (FileChannel lockFile =
                    FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lockFile.lock();
                return work.run();
            }
        }
    }

    private <T> Optional<T> readOrSetAside(Path file, Parser<T> parser) throws IOException {
        // A pipe or a device holds nothing that was stored, and reading one could block for ever.
        if (!Files.exists(file) || AtomicFile.isSpecial(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(parser.parse(file.toString(), new String(in.readNBytes(MAX_BYTES), UTF_8)));
        } catch (NoSuchFileException removedByAnotherWindow) {
            return Optional.empty();
        } catch (InputError error) {
            setAside(file, error instanceof NewerVersionError ? "newer" : "damaged");
            return Optional.empty();
        }
    }

    private void setAside(Path file, String why) throws IOException {
        Path aside = file;
        for (int copy = 1; Files.exists(aside, LinkOption.NOFOLLOW_LINKS); copy++) {
            aside = file.resolveSibling(file.getFileName() + "." + why + "-" + copy);
        }
        Files.move(file, aside);
        notices.accept(Phrase.of("store." + why, aside.toString()));
    }

    private void warnOnce(Path file, IOException trouble) {
        if (!hasWarned.getAndSet(true)) {
            notices.accept(
                    file.startsWith(BaseDirectory.NO_HOME)
                            ? Phrase.of("store.noHome")
                            : Phrase.of("store.cannotSave", file.toString(), FileTrouble.describe(trouble)));
        }
    }
}

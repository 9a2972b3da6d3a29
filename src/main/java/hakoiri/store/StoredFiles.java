package hakoiri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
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

    /** Gives a file's new text from its content. No text means that the file is to be deleted. */
    @FunctionalInterface
    interface Rewrite<T> {
        Optional<String> apply(Optional<T> stored) throws IOException;
    }

    private static final int MAX_BYTES = 64 << 20;
    private static final Duration LOCK_TIME_OUT = Duration.ofSeconds(3);

    private final Consumer<Phrase> notices;
    private final Warnings reading;
    private final Warnings writing;

    StoredFiles(Consumer<Phrase> notices) {
        this.notices = notices;
        reading = new Warnings((file, reason) -> Phrase.of("store.cannotRead", file, reason), notices);
        writing = new Warnings((file, reason) -> Phrase.of("store.cannotSave", file, reason), notices);
    }

    <T> Optional<T> read(Path file, Parser<T> parser) {
        try {
            Optional<T> content = readOrSetAside(file, parser);
            reading.succeeded(file);
            return content;
        } catch (IOException trouble) {
            reading.failed(file, trouble);
            return Optional.empty();
        }
    }

    /**
     * Replaces a file's text with one computed from its current content, or deletes the file if the result is empty. A
     * lock stops two windows from doing this at once. Returns whether the change was made.
     */
    <T> boolean change(Path file, Parser<T> parser, Rewrite<T> newText) {
        try {
            return FolderLock.holding(requireNonNull(file.getParent()), LOCK_TIME_OUT, () -> {
                Optional<String> text = newText.apply(readOrSetAside(file, parser));
                if (text.isEmpty()) {
                    Files.deleteIfExists(file);
                } else if (!holds(file, text.get())) {
                    AtomicFile.write(file, text.get());
                }
                writing.succeeded(file);
                return true;
            });
        } catch (IOException trouble) {
            writing.failed(file, trouble);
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
}

package hakoiri.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/**
 * A stored file that several windows change. A change is a function of the content, and is applied in the background
 * to the file as it is at that moment, so no window undoes another's changes. Reading includes the unsaved changes.
 */
final class MergedFile<T> {
    /** It must be idempotent and must not modify its argument, since a read may apply it again after it is saved. */
    @FunctionalInterface
    interface Change<T> {
        T apply(Optional<T> content);
    }

    private final Path file;
    private final StoredFiles.Parser<T> parser;
    private final Function<T, String> printer;
    private final StoredFiles files;
    private final WriteQueue writes;
    private final Queue<Change<T>> unsaved = new ConcurrentLinkedQueue<>();

    /** The content last read or written. It replaces a file that is lost or damaged while the program runs. */
    private volatile Optional<T> lastSeen = Optional.empty();

    MergedFile(
            Path file,
            StoredFiles.Parser<T> parser,
            Function<T, String> printer,
            StoredFiles files,
            WriteQueue writes) {
        this.file = file;
        this.parser = parser;
        this.printer = printer;
        this.files = files;
        this.writes = writes;
    }

    Optional<T> read() {
        // The changes are copied first, because one that is saved during the read leaves the queue.
        List<Change<T>> changes = List.copyOf(unsaved);
        Optional<T> stored = files.read(file, parser);
        if (stored.isPresent()) {
            lastSeen = stored;
        }
        return merge(stored, changes);
    }

    void change(Change<T> change) {
        unsaved.add(change);
        writes.add(file, this::save);
    }

    boolean isSaved() {
        return !writes.isPending(file);
    }

    private boolean save() {
        List<Change<T>> changes = List.copyOf(unsaved);
        boolean isWritten = files.change(file, parser, stored -> {
            Optional<T> merged = merge(stored, changes);
            lastSeen = merged;
            return merged.map(printer);
        });
        if (isWritten) {
            changes.forEach(unsaved::remove);
        }
        return isWritten;
    }

    private Optional<T> merge(Optional<T> stored, List<Change<T>> changes) {
        Optional<T> content = stored.or(() -> lastSeen);
        for (Change<T> change : changes) {
            content = Optional.of(change.apply(content));
        }
        return content;
    }
}

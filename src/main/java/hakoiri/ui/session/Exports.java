package hakoiri.ui.session;

import hakoiri.store.AtomicFile;
import hakoiri.text.FileTrouble;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.BackgroundJob;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Files that are being written in the background. They outlive their level and the window, so none is left half-written. */
public final class Exports {
    /** A pipe that nobody reads must not keep the process alive after its window has closed. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Set<Thread> writers = ConcurrentHashMap.newKeySet();
    private final BackgroundJob copying = new BackgroundJob();
    private @Nullable Runnable afterLast;

    /** The drawing of a picture for the clipboard. There is one such job, so that the latest copy wins. */
    public BackgroundJob copying() {
        return copying;
    }

    /** Writes a file. The event thread then hears what went wrong, or nothing if all went well. */
    public void write(Path file, AtomicFile.Content content, Consumer<Optional<Phrase>> ended) {
        writeBytes(file, content.encoded(), ended);
    }

    /** Like {@link #write}, for a file that is not text. */
    public void writeBytes(Path file, AtomicFile.Bytes content, Consumer<Optional<Phrase>> ended) {
        Thread writer = new Thread(
                () -> {
                    Optional<Phrase> trouble = Optional.empty();
                    try {
                        AtomicFile.write(file, content, PATIENCE);
                    } catch (IOException failed) {
                        trouble = Optional.of(FileTrouble.describe(failed));
                    } catch (RuntimeException | Error fault) {
                        trouble = Optional.of(BackgroundJob.describe(fault));
                        throw fault;
                    } finally {
                        end(trouble, ended);
                    }
                },
                "export");
        writers.add(writer);
        writer.start();
    }

    private void end(Optional<Phrase> trouble, Consumer<Optional<Phrase>> ended) {
        Thread writer = Thread.currentThread();
        SwingUtilities.invokeLater(() -> {
            writers.remove(writer);
            try {
                ended.accept(trouble);
            } finally {
                if (afterLast != null) {
                    whenDone(afterLast);
                }
            }
        });
    }

    /** Runs this as soon as no file is being written, which may be now. */
    public void whenDone(Runnable next) {
        afterLast = writers.isEmpty() ? null : next;
        if (writers.isEmpty()) {
            next.run();
        }
    }

    /** For a process that is being killed: stops the writers, which then remove their unfinished files. */
    public void abort() {
        writers.forEach(Thread::interrupt);
        try {
            for (Thread writer : writers) {
                writer.join(2000);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

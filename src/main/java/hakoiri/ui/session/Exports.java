package hakoiri.ui.session;

import hakoiri.search.limits.SearchControl;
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
import org.jspecify.annotations.Nullable;

/** Files that are being written in the background. They outlive their level and the window, so none is left half-written. */
public final class Exports {
    /** A pipe that nobody reads must not keep the process alive after its window has closed. */
    private static final Duration PIPE_TIME_OUT = Duration.ofSeconds(10);

    private final Set<BackgroundJob> writers = ConcurrentHashMap.newKeySet();
    private final BackgroundJob copying = new BackgroundJob();
    private @Nullable Runnable afterLast;

    /** The drawing of a picture for the clipboard. There is one such job, so that the latest copy wins. */
    public BackgroundJob copying() {
        return copying;
    }

    /** Writes a file. The event thread then hears what went wrong, or nothing if all went well. */
    public void write(Path file, AtomicFile.Bytes content, Consumer<Optional<Phrase>> ended) {
        BackgroundJob writer = BackgroundJob.outlivingWindow();
        writers.add(writer);
        writer.start(
                new SearchControl(),
                () -> tryToWrite(file, content),
                trouble -> end(writer, trouble, ended),
                fault -> end(writer, Optional.of(BackgroundJob.describe(fault)), ended));
    }

    private static Optional<Phrase> tryToWrite(Path file, AtomicFile.Bytes content) {
        try {
            AtomicFile.write(file, content, PIPE_TIME_OUT);
            return Optional.empty();
        } catch (IOException failed) {
            return Optional.of(FileTrouble.describe(failed));
        }
    }

    private void end(BackgroundJob writer, Optional<Phrase> trouble, Consumer<Optional<Phrase>> ended) {
        writers.remove(writer);
        try {
            ended.accept(trouble);
        } finally {
            if (afterLast != null) {
                whenDone(afterLast);
            }
        }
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

        try {
            for (BackgroundJob writer : writers) {
                writer.abort(Duration.ofSeconds(2));
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

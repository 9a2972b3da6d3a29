package hakoiri.store;

import hakoiri.text.FileTrouble;
import hakoiri.text.Phrase;
import hakoiri.xdg.BaseDirectory;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** Keeps two windows from changing a folder's files at once. Another process may hold the lock for ever, so a wait has an end. */
final class FolderLock {
    @FunctionalInterface
    interface Work<T> {
        T run() throws IOException;
    }

    private static final long POLL_NANOS = Duration.ofMillis(10).toNanos();

    /** A file lock excludes only other processes, so threads need a monitor for each folder. */
    private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

    private FolderLock() {}

    /** Does some work under the lock, or fails if the lock is not free within the time-out. A missing folder is made. */
    static <T> T holding(Path folder, Duration timeout, Work<T> work) throws IOException {
        BaseDirectory.createFolder(folder);
        Path file = folder.resolve(".lock");
        synchronized (MONITORS.computeIfAbsent(folder, any -> new Object())) {
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                long start = System.nanoTime();
                while (channel.tryLock() == null) {
                    if (System.nanoTime() - start >= timeout.toNanos()) {
                        throw new FileTrouble.Refusal(file, Phrase.of("file.locked"));
                    }
                    LockSupport.parkNanos(POLL_NANOS);
                }
                return work.run();
            }
        }
    }
}

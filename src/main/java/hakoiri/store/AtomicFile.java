package hakoiri.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file atomically: a crash leaves either all of the old text or all of the new. Only a plain file is ever replaced:
 * a link is followed, even to a file that does not exist yet, and a pipe or a device is written into.
 */
public final class AtomicFile {
    /** Streams content, so that it need not fit in memory. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Writer out) throws IOException;

        /** The same text in UTF-8. */
        default Bytes encoded() {
            return bytes -> {
                Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
                writeTo(out);
                out.flush();
            };
        }
    }

    /** Writes content that is not text, and leaves the stream open. */
    @FunctionalInterface
    public interface Bytes {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Short, because closing the editor or the window waits for these writes. */
    private static final Duration SHORT_TIMEOUT = Duration.ofSeconds(1);

    private static final int MOST_LINKS = 40;

    private AtomicFile() {}

    /** Writes a short text, and soon times out on a pipe that nobody reads. */
    public static void write(Path file, String text) throws IOException {
        Content content = out -> out.write(text);
        write(file, content.encoded(), SHORT_TIMEOUT);
    }

    /** The time-out is how long a pipe or a device may take nothing before the write fails. */
    public static void write(Path file, Bytes content, Duration timeout) throws IOException {
        Path target = followLinks(file);
        if (Files.isSymbolicLink(target) || isSpecial(target)) {
            try (OutputStream out = new SpecialFileStream(target, timeout)) {
                content.writeTo(out);
            }
        } else {
            replace(target, content);
        }
    }

    /** Whether it is, or leads to, a pipe, a device or a socket. */
    static boolean isSpecial(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
    }

    /** Stops at a link under /proc, where /dev/stdout leads, because it stands for an open stream and not for a name. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                // Opening a cycle of symbolic links fails, with the system's own error message.
                return file;
            }
            if (target.resolveSibling(".").toRealPath().startsWith("/proc")) {
                return target;
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void replace(Path target, Bytes content) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path temporary = target.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            if (exists) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}

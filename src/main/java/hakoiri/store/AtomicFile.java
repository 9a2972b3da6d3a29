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
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that a crash leaves either all of the old text or all of the new. */
public final class AtomicFile {
    /** Writes content piece by piece, so that it need not fit in memory. */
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

    private AtomicFile() {}

    public static void write(Path file, String text) throws IOException {
        write(file, out -> out.write(text));
    }

    public static void write(Path file, Content content) throws IOException {
        writeBytes(file, content.encoded());
    }

    public static void writeBytes(Path file, Bytes content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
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

package hakoiri.engine.exact;

import hakoiri.search.limits.Limit;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import hakoiri.xdg.BaseDirectory;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * A temporary file of words, made when it is first written to. On Linux its name is removed as soon as it is open, so
 * nothing is left behind however the program ends. Trouble with the disk ends the search at a limit.
 */
final class SpillFile implements AutoCloseable {
    private static final int BUFFER_WORDS = 1 << 15;

    private final Path folder;
    private final SearchControl control;
    private @Nullable FileChannel channel;
    private long length;

    SpillFile(Path folder, SearchControl control) {
        this.folder = folder;
        this.control = control;
    }

    /** Returns the place, in words, at which they begin. */
    long append(long[] words) {
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER_WORDS * Long.BYTES);
        try {
            FileChannel file = open();
            for (int from = 0; from < words.length; from += BUFFER_WORDS) {
                control.checkStop();
                int count = Math.min(BUFFER_WORDS, words.length - from);
                buffer.clear().limit(count * Long.BYTES).asLongBuffer().put(words, from, count);
                while (buffer.hasRemaining()) {
                    file.write(buffer);
                }
            }
        } catch (IOException trouble) {
            throw stop();
        }
        length += words.length;
        return length - words.length;
    }

    long read(long place) {
        ByteBuffer buffer = ByteBuffer.allocate(Long.BYTES);
        try {
            while (buffer.hasRemaining()) {
                if (open().read(buffer, place * Long.BYTES + buffer.position()) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException trouble) {
            throw stop();
        }
        return buffer.getLong(0);
    }

    /** Cancelling interrupts the thread, which closes the file, and that is no fault of the disk. */
    private StopSearch stop() {
        control.checkStop();
        return StopSearch.at(Limit.DISK);
    }

    private FileChannel open() throws IOException {
        if (channel == null) {
            BaseDirectory.createFolder(folder);
            channel = FileChannel.open(
                    Files.createTempFile(folder, "layers", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        return channel;
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException nothingToLose) {
            // The file has no name, and nobody will read it again.
        }
    }
}

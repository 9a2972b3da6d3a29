package hakoiri.store;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.InterruptedByTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Writes into a pipe or a device. Opening a pipe waits for a reader, and writing waits for that reader to read. Java has
 * no time limit for either, so a worker thread does the waiting, and the caller gives up after a time-out.
 */
final class SpecialFileStream extends OutputStream {
    @FunctionalInterface
    private interface Operation {
        void run() throws IOException;
    }

    private static final int TYPE_BITS = 0xF000;
    private static final int PIPE_TYPE = 0x1000;

    private final Path file;
    private final Duration timeout;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(SpecialFileStream::daemon);
    private volatile @Nullable FileChannel channel;

    /** The file is opened by the first write. */
    SpecialFileStream(Path file, Duration timeout) {
        this.file = file;
        this.timeout = timeout;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
        await(() -> {
            if (channel == null) {
                channel = FileChannel.open(file, WRITE, APPEND);
            }
            while (buffer.hasRemaining()) {
                requireNonNull(channel).write(buffer);
            }
        });
    }

    @Override
    public void close() throws IOException {
        try {
            if (channel == null && isPipe()) {
                // The worker may be blocked until there is a reader. Opening the pipe for reading unblocks it.
                FileChannel.open(file, READ, WRITE).close();
            }
            await(() -> {
                if (channel != null) {
                    channel.close();
                }
            });
        } finally {
            worker.shutdown();
        }
    }

    private boolean isPipe() throws IOException {
        return ((int) Files.getAttribute(file, "unix:mode") & TYPE_BITS) == PIPE_TYPE;
    }

    private void await(Operation operation) throws IOException {
        Future<Boolean> done = worker.submit(() -> {
            operation.run();
            return true;
        });
        try {
            done.get(TimeUnit.MILLISECONDS.convert(timeout), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException trouble ? trouble : new IOException(failed.getCause());
        } catch (TimeoutException notRead) {
            throw new InterruptedByTimeoutException();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            // This interrupts a worker that has not finished, which closes the channel before more is written.
            done.cancel(true);
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "special file");
        thread.setDaemon(true);
        return thread;
    }
}

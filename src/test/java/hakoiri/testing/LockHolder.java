package hakoiri.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Another process, which holds a folder's lock until it is closed. */
public final class LockHolder implements AutoCloseable {
    private final Process process;

    /** Returns when the lock is held. */
    public LockHolder(Path folder) throws IOException {
        process = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LockHolder.class.getName(),
                        Files.createDirectories(folder).resolve(".lock").toString())
                .start();
        assertThat(process.getInputStream().read()).isEqualTo('!');
    }

    public static void main(String[] args) throws IOException {
        try (FileChannel file =
                FileChannel.open(Path.of(args[0]), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            file.lock();
            System.out.println('!');
            System.in.transferTo(OutputStream.nullOutputStream());
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}

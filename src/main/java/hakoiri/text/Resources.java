package hakoiri.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The files inside the jar. */
public final class Resources {
    private Resources() {}

    /** A file by its path under {@code hakoiri/}, if it is there. */
    public static Optional<byte[]> find(String path) {
        try (InputStream in = Resources.class.getResourceAsStream("/hakoiri/" + path)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }

    public static String read(String path) {
        return new String(find(path).orElseThrow(), UTF_8);
    }

    public static String version() {
        return read("version.txt").strip();
    }
}

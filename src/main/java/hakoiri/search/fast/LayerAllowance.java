package hakoiri.search.fast;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** How much memory a search's finished layers may take, and in which folder the rest of them go to a file. */
public record LayerAllowance(long bytes, Path folder) {
    /** An eighth of the heap, and the program's cache folder as the XDG Base Directory Specification gives it. */
    public static LayerAllowance usual() {
        Path cache = absolute("XDG_CACHE_HOME")
                .orElseGet(() -> absolute("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(".cache"));
        return new LayerAllowance(Runtime.getRuntime().maxMemory() / 8, cache.resolve("hakoiri"));
    }

    private static Optional<Path> absolute(String variable) {
        String value = System.getenv(variable);
        try {
            return value != null && value.startsWith("/") ? Optional.of(Path.of(value)) : Optional.empty();
        } catch (InvalidPathException notInThisLocale) {
            return Optional.empty();
        }
    }
}

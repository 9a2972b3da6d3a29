package hakoiri.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The folders of the stored files, as the XDG Base Directory Specification defines them. */
public record Folders(Path config, Path data, Path state) {
    public static Folders of(Map<String, String> environment) {
        Path home = absolute(environment, "HOME").orElse(Path.of(System.getProperty("user.home")));
        return new Folders(
                absolute(environment, "XDG_CONFIG_HOME")
                        .orElse(home.resolve(".config"))
                        .resolve("hakoiri"),
                absolute(environment, "XDG_DATA_HOME")
                        .orElse(home.resolve(".local/share"))
                        .resolve("hakoiri"),
                absolute(environment, "XDG_STATE_HOME")
                        .orElse(home.resolve(".local/state"))
                        .resolve("hakoiri"));
    }

    /** The specification says to ignore a relative path. */
    private static Optional<Path> absolute(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> value.startsWith("/"))
                .map(Path::of);
    }
}

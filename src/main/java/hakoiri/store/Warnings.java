package hakoiri.store;

import hakoiri.text.FileTrouble;
import hakoiri.text.Phrase;
import hakoiri.xdg.BaseDirectory;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reports each trouble once, however many files it affects, and again if it comes back after they have all recovered. */
final class Warnings {
    /** A reason, and the file or folder at which the system failed. A full disk has none. */
    private record Trouble(Phrase reason, Optional<File> place) {}

    private final BiFunction<String, Phrase, Phrase> wording;
    private final Consumer<Phrase> notices;
    private final Map<Path, Trouble> failing = new HashMap<>();

    /** The wording makes a notice from a file's name and a reason. */
    Warnings(BiFunction<String, Phrase, Phrase> wording, Consumer<Phrase> notices) {
        this.wording = wording;
        this.notices = notices;
    }

    synchronized void failed(Path file, IOException cause) {
        boolean hasNoHome = file.startsWith(BaseDirectory.NO_HOME);
        Trouble trouble = hasNoHome
                ? new Trouble(Phrase.of("store.noHome"), Optional.empty())
                : new Trouble(FileTrouble.describe(cause), placeOf(cause));
        if (!failing.containsValue(trouble)) {
            notices.accept(hasNoHome ? trouble.reason() : wording.apply(file.toString(), trouble.reason()));
        }
        failing.put(file, trouble);
    }

    synchronized void succeeded(Path file) {
        failing.remove(file);
    }

    /** If a file could not be made, the cause lies with the nearest one above it that exists. */
    private static Optional<File> placeOf(IOException cause) {
        String name = cause instanceof FileSystemException system ? system.getFile() : null;
        return Stream.iterate(name == null ? null : new File(name), Objects::nonNull, File::getParentFile)
                .filter(File::exists)
                .findFirst();
    }
}

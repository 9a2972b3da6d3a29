package hakoiri.cli;

import hakoiri.formats.LevelArgument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** The files that a run has read its levels from, which it must not write over. */
final class InputFiles {
    /** If standard input was redirected from a file, this leads to that file. */
    private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

    private final Set<Path> files = new HashSet<>();

    /** Records what a LEVEL argument was read from, given the name that {@link LevelArgument} has for that source. */
    void add(String argument, String source) {
        // The argument is tested too, because a file may have the name that standard input has in messages.
        boolean isStandardInput = argument.startsWith("-") && source.equals(LevelArgument.STANDARD_INPUT);
        files.add(isStandardInput ? STANDARD_INPUT : Path.of(source));
    }

    /**
     * Whether this is one of them, under any name or link. A terminal or a pipe never is, since writing to it destroys
     * nothing.
     */
    boolean contains(Path file) {
        return Files.isRegularFile(file) && files.stream().anyMatch(input -> isSameFile(input, file));
    }

    private static boolean isSameFile(Path input, Path file) {
        try {
            return Files.isSameFile(input, file);
        } catch (IOException inputIsGone) {
            return false;
        }
    }
}

package hakoiri.cli;

import hakoiri.answers.input.HandIn;
import hakoiri.formats.LevelArgument;
import hakoiri.formats.LevelImporter;
import hakoiri.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that FILE... names on the command line, where a folder stands for all that are in it. */
final class HandIns {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    private HandIns() {}

    static List<String> namesIn(List<String> arguments) throws InputError {
        List<String> names = new ArrayList<>();
        for (String argument : arguments) {
            Optional<Path> folder = LevelArgument.file(argument).filter(Files::isDirectory);
            List<String> found = folder.isPresent() ? filesIn(folder.get(), new HashSet<>()) : List.of(argument);
            if (found.isEmpty()) {
                throw InputError.Place.wholeOf(argument).error("answer.emptyFolder");
            }
            names.addAll(found);
        }
        return names;
    }

    /** Hidden files are passed over. A folder that cannot be listed is named itself, and so gets a row that says why. */
    private static List<String> filesIn(Path folder, Set<Path> visited) {
        try (Stream<Path> listing = Files.list(folder)) {
            if (!visited.add(folder.toRealPath())) {
                return List.of();
            }
            return listing.filter(path -> !path.getFileName().toString().startsWith("."))
                    .sorted(Comparator.comparing(HandIns::sortKey))
                    .flatMap(path ->
                            Files.isDirectory(path) ? filesIn(path, visited).stream() : Stream.of(path.toString()))
                    .toList();
        } catch (IOException trouble) {
            return List.of(folder.toString());
        }
    }

    /** Numbers are padded, so that 2 comes before 10. */
    private static String sortKey(Path file) {
        return NUMBER.matcher(file.getFileName().toString())
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
    }

    static HandIn open(String name, Terminal terminal) throws InputError {
        try {
            return name.equals("-") ? HandIn.of(name, terminal.in()) : HandIn.of(name, Path.of(name));
        } catch (IOException trouble) {
            throw LevelImporter.unreadable(name, trouble);
        } catch (InvalidPathException notAName) {
            throw LevelImporter.unreadable(name, new NoSuchFileException(name));
        } catch (OutOfMemoryError noRoom) {
            throw InputError.Place.wholeOf(name).error("limit.memory");
        }
    }
}

package hakoiri;

import static java.nio.charset.StandardCharsets.UTF_8;

import hakoiri.cli.Cli;
import hakoiri.cli.Terminal;
import hakoiri.level.Catalogue;
import hakoiri.level.LevelWriter;
import hakoiri.ui.WindowPreloader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Goes through the start of the window and of the usual commands without a screen, so that the JVM can put the classes that
 * they load into an archive. See {@code src/dist/prepare-archive}.
 */
final class ClassPreloader {
    private static final String TILES = "3\n1 2 3\n4 5 6\n0 7 8\n";

    private ClassPreloader() {}

    public static void main(String[] args) throws IOException, InterruptedException, InvocationTargetException {
        for (String command : List.of(
                "solve nivel_1",
                "solve nivel_1 --json --time-limit 9 --algorithm quick",
                "solve nivel_1 --language pt-BR",
                "tree nivel_1",
                "wheels",
                "list")) {
            run(command, "1 0000 0011 0");
        }
        // A level in a file goes through the importer, which a shipped one does not.
        run("solve -", LevelWriter.write(Catalogue.first()));
        run("solve - --json", TILES);
        run("solve - --algorithm astar --heuristic patterns --trace", TILES);
        Stream.of("Main", "Main$OpenArguments")
                .forEach(name -> Class.forName(Main.class.getModule(), "hakoiri." + name));
        Path home = Files.createTempDirectory("hakoiri");
        try {
            WindowPreloader.run(home);
        } finally {
            try (Stream<Path> files = Files.walk(home)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
        System.exit(0);
    }

    private static void run(String command, String input) {
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        Cli.run(
                List.of(command.split(" ", -1)),
                new Terminal(in, OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false));
    }
}

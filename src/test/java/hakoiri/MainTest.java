package hakoiri;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import hakoiri.testing.Boards;
import hakoiri.testing.Program;
import hakoiri.testing.StartsProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@StartsProcess
class MainTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "'', -Xmx256m, DISPLAY is not set",
        "no display, -Xmx256m, cannot connect to the X server at DISPLAY=no display",
        "no display, -Djava.awt.headless=true, java.awt.headless=true"
    })
    void withoutADisplayItSaysWhyAndPrintsTheSolution(String display, String option, String reason) throws Exception {
        ProcessBuilder program = Program.with(home, option, "nivel_1");
        program.environment().put("DISPLAY", display);
        assertSolvesInstead(program, reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"libawt_xawt.so", "libawt.so"})
    void soDoesAJavaThatLacksALibraryForWindows(String library) throws Exception {
        ProcessBuilder program = Program.with(home, "-Xmx256m", "nivel_1");
        program.command().set(0, javaWithout(library).toString());
        program.environment().put("DISPLAY", "no display");
        // Maven's own Java may have put its folders here.
        program.environment().remove("LD_LIBRARY_PATH");
        assertSolvesInstead(program, "this Java has no window support");
        // JUnit would warn of each link that it had to delete.
        try (Stream<Path> files = Files.walk(home)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    /** Java finds its folder by the real places of its program and libraries, so those are copied and the rest linked. */
    private Path javaWithout(String library) throws IOException {
        Path original = Path.of(System.getProperty("java.home"));
        Path copy = home.resolve("java");
        try (Stream<Path> files = Files.walk(original)) {
            for (Path file : files.filter(each -> !each.endsWith(library)).toList()) {
                Path twin = copy.resolve(original.relativize(file));
                if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createDirectories(twin);
                } else if (Files.isRegularFile(file)
                        && (file.endsWith("bin/java") || file.toString().endsWith(".so"))) {
                    Files.copy(file, twin, StandardCopyOption.COPY_ATTRIBUTES);
                } else {
                    Files.createSymbolicLink(twin, file);
                }
            }
        }
        return copy.resolve("bin/java");
    }

    private static void assertSolvesInstead(ProcessBuilder program, String reason) throws Exception {
        Process process = program.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(output).contains("Level 1", "#.DDA#", "4 moves").doesNotContain("\tat ");
        assertThat(output.lines().findFirst().orElseThrow())
                .startsWith("hakoiri: no window can be opened here")
                .contains(reason);
        assertThat(process.waitFor()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solve --algorithm iddfs", "solve --algorithm quick", "analyze"})
    void aFullHeapIsALimitAndNotACrash(String command) throws Exception {
        Path board = Files.writeString(home.resolve("big.txt"), Boards.ENDLESS);
        String[] arguments = Stream.concat(Stream.of(command.split(" ")), Stream.of("--json", board.toString()))
                .toArray(String[]::new);
        Process process = Program.with(home, "-Xmx48m", arguments).start();
        JsonObject result = JsonParser.parseString(
                        new String(process.getInputStream().readAllBytes(), UTF_8))
                .getAsJsonObject();
        assertThat(process.waitFor()).isEqualTo(3);
        assertThat(result.get("status").getAsString()).isEqualTo("limit");
        assertThat(result.get("limit").getAsString()).isEqualTo("memory");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate --like familia --moves 12", "generate --moves 60"})
    void aGeneratorThatRunsOutOfMemoryAsksForMemoryAndNotForTime(String command) throws Exception {
        Process process = Program.with(home, "-Xmx14m", command.split(" ")).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("Memory ran out", "-Xmx")
                .doesNotContain("--time-limit");
        assertThat(process.waitFor()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "solve --algorithm astar", "analyze"})
    void soIsOneBoardWhoseMovesFillTheHeap(String command) throws Exception {
        Path board = Files.writeString(home.resolve("half.txt"), Boards.halfFull(64));
        Process process = Program.with(home, "-Xmx48m", (command + " " + board).split(" "))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("Memory ran out")
                .doesNotContain("\tat ");
        assertThat(process.waitFor()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nivel_1", "levels/rodas.txt"})
    void theCommandLineLoadsNoGraphicsClasses(String level) throws Exception {
        Process process = Program.with(home, "-verbose:class", "solve", level).start();
        List<String> loaded = new String(process.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
        assertThat(process.waitFor()).isZero();
        assertThat(loaded)
                .anyMatch(line -> line.contains(" hakoiri.solve.Solver "))
                .noneMatch(line -> line.contains(" java.awt.") || line.contains(" javax.swing."));
    }

    @Test
    void theRehearsalRunsToItsEnd() throws Exception {
        ProcessBuilder program = Program.with(home, "-Djava.awt.headless=true");
        program.command().set(program.command().size() - 1, ClassPreloader.class.getName());
        Process process = program.start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).doesNotContain("Exception");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aLoopingProgramsOutputIsJudgedInASmallHeap(@TempDir Path home) throws Exception {
        Path loop = Files.writeString(home.resolve("loop.txt"), "A left\nA right\n".repeat(1_000_000));
        Process process = Program.with(home, "-Xmx32m", "check", "nivel_4", loop.toString(), "--json")
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("\"status\":\"unfinished\"", "\"steps\":2000000");
    }
}

package hakoiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command writes over a file that it reads. The level's name ends in .svg so that {@code draw} would take it too. */
class OverwriteTest {
    private static final String BOARD = "title: Mine\n\n1 2 3\n4 5 6\n7 0 8\n";
    private static final String REFUSAL = "the level is read from that file";

    @TempDir
    Path folder;

    private Path level() {
        return folder.resolve("mine.svg");
    }

    @BeforeEach
    void saveLevel() throws IOException {
        Files.writeString(level(), BOARD);
        Files.createSymbolicLink(folder.resolve("link.svg"), Path.of("mine.svg"));
        Files.createLink(folder.resolve("hard.svg"), level());
        Files.createSymbolicLink(folder.resolve("here"), Path.of("."));
        Files.createDirectory(folder.resolve("sub"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mine.svg", "./mine.svg", "sub/../mine.svg", "link.svg", "hard.svg", "here/mine.svg"})
    void theLevelIsRefusedUnderAnyName(String name) {
        Path other = folder.resolve(name);
        for (String command : new String[] {
            "solve %s --log %s", "solve %s:1 --log %s", "draw %s --output %s", "draw %s:1 --what tree --output %s"
        }) {
            assertRefused(command.formatted(level(), other), BOARD);
            assertRefused(command.formatted(other, level()), BOARD);
        }
    }

    @Test
    void aSetIsRefusedToo() throws IOException {
        String set = BOARD + "\n" + BOARD;
        Files.writeString(level(), set);
        assertRefused("draw " + level() + " --output " + level(), set);
        assertRefused("solve " + level() + ":2 --goal gap-last --language en --log " + level(), set);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "-:1", "/dev/stdin"})
    void soIsTheFileThatStandardInputComesFrom(String argument) throws IOException, InterruptedException {
        Process program = Program.with(folder, "-Xmx128m", "solve", "--log", level().toString(), "--", argument)
                .redirectInput(level().toFile())
                .start();
        assertThat(new String(program.getInputStream().readAllBytes(), UTF_8)).contains(REFUSAL);
        assertThat(program.waitFor()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(level()).hasContent(BOARD);
    }

    @Test
    void anotherFileWithTheSameTextIsReplaced() throws IOException {
        Path copy = Files.copy(level(), folder.resolve("copy.txt"));
        assertThat(Run.run("", "solve " + level() + " --log " + copy).status()).isEqualTo(ExitStatus.DONE);
        assertThat(Files.readString(copy)).doesNotContain("Mine").contains("8");
    }

    private void assertRefused(String command, String content) {
        Run run = Run.run("", command);
        assertThat(run.status()).as(command).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).as(command).contains(REFUSAL);
        assertThat(run.out()).as(command).isEmpty();
        assertThat(level()).as(command).hasContent(content);
    }
}

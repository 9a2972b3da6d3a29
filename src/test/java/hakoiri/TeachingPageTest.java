package hakoiri;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Boards;
import hakoiri.testing.Program;
import hakoiri.testing.StartsProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@StartsProcess
class TeachingPageTest {
    private static String blocks(String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("src/docs/teaching.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    @Test
    void itsCommandsMakeASetAKeyAndPicturesAndMarkAnswers(@TempDir Path folder) throws Exception {
        ProcessBuilder shell = Program.with(folder, "-Xmx512m");
        String program = shell.command().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        Process process = shell.command("sh", "-ec", "hakoiri() { " + program + " \"$@\"; }\n" + blocks("sh"))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).endsWith(blocks("text"));
        assertThat(Files.readAllLines(folder.resolve("key.txt")))
                .filteredOn("Shortest solution: 20 moves"::equals)
                .hasSize(4);
        assertThat(Boards.level(Files.readString(folder.resolve("level3.txt"))).par())
                .hasValue(20);
        assertThat(folder.resolve("handout.svg")).content().contains("<svg");
        assertThat(folder.resolve("tree1.svg")).content().contains("<svg");
        assertThat(ImageIO.read(folder.resolve("solution1.png").toFile()).getWidth())
                .isGreaterThan(500);
        assertThat(Files.readAllLines(folder.resolve("locks.out"))).hasSize(20).contains("-1", "0");
        assertThat(folder.resolve("marks.csv")).content().contains("answers/ana.txt,wins,20,", ",illegal,");
    }
}

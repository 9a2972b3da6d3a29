package hakoiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LessonTest {
    /** Each row of the lessons' tables names a level and its options, and then the steps, the boards expanded and the most held. */
    static Stream<Arguments> rows() throws IOException {
        return Pattern.compile("(?m)^\\|[^|]+\\| `([^`]+)` \\| ([\\d,]+) \\| ([\\d,]+) \\| ([\\d,]+) \\|$")
                .matcher(Files.readString(Path.of("src/docs/lesson.md")))
                .results()
                .map(row -> Arguments.of(
                        row.group(1),
                        Stream.of(2, 3, 4)
                                .map(group -> row.group(group).replace(",", ""))
                                .toList()));
    }

    @Test
    void bothLessonsHaveTheirTables() throws IOException {
        assertThat(rows()).hasSize(13);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void theFiguresAreThoseOfTheSearch(String arguments, List<String> figures) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Cli.run(
                List.of(("solve --trace --json " + arguments).split(" ")),
                new Terminal(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), false));
        JsonObject result = JsonParser.parseString(out.toString(UTF_8)).getAsJsonObject();
        assertThat(Stream.of("steps", "expanded", "boards")
                        .map(field -> result.get(field).getAsString()))
                .isEqualTo(figures);
    }
}

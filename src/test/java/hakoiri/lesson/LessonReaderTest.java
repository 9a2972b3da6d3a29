package hakoiri.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hakoiri.puzzle.Metric;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Strategy;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonReaderTest {
    private static final String CLEAN = """
            title: Aula única
            slide: Começo
            level: labirintos:2
            search: astar --weight 1.5
            at 0: Onde ele vai?
            at 2-3:
            at end: Chegou: é o fim.
            """;

    @TempDir
    Path folder;

    private Lesson read(byte[] content) throws IOException, InputError {
        return LessonReader.read(Files.write(folder.resolve("mine.txt"), content));
    }

    private Lesson read(String text) throws IOException, InputError {
        return read(text.getBytes(UTF_8));
    }

    @Test
    void aPauseWithoutWordsKeepsTheLastOnes() throws IOException, InputError {
        Slide slide = read(CLEAN).slides().get(0);
        assertThat(slide.views()).containsExactly(Slide.SlideView.MAP);
        assertThat(slide.searches())
                .containsExactly(Strategy.of(Algorithm.ASTAR, true).withWeight(1.5));
        assertThat(slide.pauses())
                .containsExactly(
                        new Slide.Pause(0, "Onde ele vai?"),
                        new Slide.Pause(2, "Onde ele vai?"),
                        new Slide.Pause(3, "Onde ele vai?"),
                        new Slide.Pause(Slide.Pause.END, "Chegou: é o fim."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void aFileAsPeopleTypeItIsTheSameLesson(String charset) throws IOException, InputError {
        String typed = """
                ; notas
                Title : Aula única\s

                Slide: Começo
                \tSearch: --algorithm ASTAR –weight=1,5
                  level:labirintos:2
                  at 0: Onde
                     ele vai?
                  at 2 – 3:
                  AT END: Chegou: é o fim.""".replace("\n", "\r\n");
        Lesson lesson = read(typed.getBytes(charset));
        Slide clean = read(CLEAN).slides().get(0);
        assertThat(lesson.title()).isEqualTo("Aula única");
        assertThat(lesson.slides().get(0).searches()).isEqualTo(clean.searches());
        assertThat(lesson.slides().get(0).pauses()).isEqualTo(clean.pauses());
    }

    @Test
    void aLevelFileIsFoundBesideTheLessonAndCarriesOver() throws IOException, InputError {
        Files.writeString(folder.resolve("my box.txt"), "####\n#DA#\n#..#\n##S#\n");
        Lesson lesson = read("slide: A\nlevel: my box.txt\nat 0: a\nslide: B\nsearch: bfs\nview: map tree\nat 1: b");
        assertThat(lesson.title()).isEqualTo("mine");
        assertThat(lesson.slides().get(1).level().metric()).isEqualTo(Metric.STEPS);
        assertThat(lesson.slides().get(1).graph().orElseThrow().size()).isEqualTo(12);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "; nothing | 0 | has no slide",
                "level: nivel_1 | 1 | belongs to a slide",
                "slide: A/at 0: a | 1 | needs a level",
                "slide: A/level: nivel_1 | 1 | needs its words",
                "slide: A/levle: nivel_1 | 2 | begins with",
                "slide: A/title: B | 2 | before the first slide",
                "slide: A/level: nowhere | 2 | no shipped level",
                "slide: A/level: licao | 2 | licao:1 to licao:2",
                "slide: A/level: licao:1/level: licao:2 | 3 | already",
                "slide: A/level: licao:1/search: quick/at 0: a | 3 | none of bfs",
                "slide: A/level: licao:1/search: bfs --weight 2/at 0: a | 3 | is blind",
                "slide: A/level: licao:1/search: astar --heuristic conflicts/at 0: a | 3 | none of zero",
                "slide: A/level: licao:1/search: astar --weight/at 0: a | 3 | needs a number",
                "slide: A/level: licao:1/view: tree/at 0: a | 3 | needs a search",
                "slide: A/level: licao:1/search: bfs/search: dfs/search: bfs/at 0: a | 5 | two pictures",
                "slide: A/level: familia/view: map/at 0: a | 3 | at most 100 boards",
                "slide: A/level: licao:1/at 2: a/at 1: b | 4 | in the order",
                "slide: A/level: licao:1/at end: a/at end: b | 4 | in the order",
                "slide: A/level: licao:1/at 0-999999: a | 3 | at most 200",
                "slide: A/level: licao:1/at last: a | 3 | is written as"
            })
    void aMistakeIsReportedWithItsLine(String lines, int line, String reason) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n'))).isInstanceOfSatisfying(InputError.class, error -> {
            assertThat(error.place().line()).isEqualTo(line);
            assertThat(error.describe(new Text(Language.ENGLISH))).contains(reason);
        });
    }

    @Test
    void theManualsExampleIsALesson() throws IOException, InputError {
        String manual = Files.readString(Path.of("src/docs/lesson.md"));
        assertThat(read(manual.split("```(text)?\n")[1]).slides()).hasSize(2);
    }
}

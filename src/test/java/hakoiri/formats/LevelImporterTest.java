package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.testing.Boards;
import hakoiri.testing.Imports;
import hakoiri.text.InputError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class LevelImporterTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/boards/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachExampleHasItsKnownOptimum(String file, int board, String moves, String slides, String steps)
            throws InputError {
        Puzzle puzzle = Imports.ofFile(Boards.resource("boards/" + file))
                .get(board - 1)
                .read()
                .level()
                .puzzle();
        assertThat(Stream.of(Metric.values())
                        .map(metric -> Boards.solve(new Problem(puzzle, puzzle.start(), metric), Algorithm.BFS)
                                .found()
                                .map(line -> Integer.toString(line.length()))
                                .orElse("none")))
                .containsExactly(moves, slides, steps);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            D..S                                  | #####/#D..S/#####
            'D A/. ./S'                           | ####/#DA#/#..#/#S##
            D   A/. . ./    S                     | #####/#D.A#/#...#/###S#
            sep=;/Name;;/"D";"";"A"/;;/;"S";      | #####/#D.A#/#...#/##S##
            Sheet,,,/,,,/1,1,0,/0,2.0,0,/,S,S,    | maiden: 1/#####/#11.#/#.2.#/##SS#
            ,,/D,,A/,S,                           | #####/#...#/#D.A#/##S##
            ```text/D.S/```                       | ####/#D.S/####
            Um/DD./DD./.SS                        | #####/#DD.#/#DD.#/##SS#
            nivel um/dd.aa/dd.bbs/..cccs          | #######/#DD.AA#/#DD.BBS/#..CCCS/#######
            1;1;;/1;1;2;S/;;2;S                   | maiden: 1/#####/#11.#/#112S/#..2S/#####
            1 1/1 1 0 S/0 0 2 S                   | maiden: 1/#####/#11.#/#11.S/#..2S/#####
            One//D.//S.//Second//.D//.S           | ####/#D.#/#S##
            2x3/D.A/.../ S                        | #####/#D.A#/#...#/##S##
            1 1/0 2/S S                           | maiden: 1/####/#11#/#.2#/#SS#
            '\t####/\t#D.S/\t####'                | ####/#D.S/####
            aDDb/ADDB/.SS.                        | ######/#aDDb#/#ADDB#/##SS##
            xxyy/DD../SS                          | ######/#xxyy#/#DD..#/#SS###
            Easy/DD../.A../SS                     | ######/#DD..#/#.A..#/#SS###
            NIVEL 1/DD../.A../SS                  | ######/#DD..#/#.A..#/#SS###
            maiden: a/aa../.bb./ss                | maiden: A/######/#AA..#/#.BB.#/#SS###
            AB/../goal:/BA/..                     | ####/#AB#/#..#/####/goal:/####/#BA#/#..#/####
            ####/#A.#/####//goal://.A             | ####/#A.#/####/goal:/####/#.A#/####
            """)
    void aFormIsUnderstood(String written, String understood) {
        assertThat(Boards.picture(Boards.level(written))).isEqualTo(understood);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            #####/#D..#/#..#/##S##                | 3:4  | input.ragged
            #####/#D...#/#...#/##S##              | 2:6  | input.ragged
            ##.##/#D..#/#...#/##S##               | 1:3  | input.hole
            D../.S./..A                           | 2:2  | input.doorInside
            D../.../..S                           | 3:3  | input.cornerDoor
            3 3/1 1 0/0 2 0/# S #                 | 1:1  | input.size
            10 10 0/2  0  0/  S                   | 3:3  | input.unaligned
            D,.,A/.../,S,                         | 1:2  | input.straySeparator
            D,AB,./,S,                            | 1:3  | input.longCell
            titel: x/####/#D.S/####               | 1:1  | input.unknownHeader
            par: x/####/#D.S/####                 | 1:6  | input.par
            metric: leaps/####/#D.S/####          | 1:9  | input.metric
            par: 1/par: 2/####/#D.S/####          | 2:1  | input.headerTwice
            ####/#D.S/####/goal:/####/#.D#/####   | 2:4  | input.doorAndGoal
            ####/#II#/####/goal:/####/#.I#/####   | 6:3  | input.goalAmbiguous
            ####/#A.#/####/goal:/####/#.B#/####   | 6:3  | input.goalUnknown
            ####/#A.#/####/goal:/#####/#..A#/#####| 5:1  | input.goalSize
            ####/#..S/####                        | 1:1  | input.noPieces
            title: only                           | 1:1  | input.noGrid
            1/0 0 0 0/1 2 x 4/0                   | 3:5  | judge.case
            """)
    void aFaultIsRefusedWithItsPlace(String written, String place, String cause) {
        InputError error =
                catchThrowableOfType(InputError.class, () -> LevelImporter.first("b.txt", written.replace('/', '\n')));
        assertThat(error.place().label() + " " + error.reason().key()).isEqualTo("b.txt:" + place + " " + cause);
    }

    @Test
    void everyBadExampleIsRefused() throws IOException {
        try (Stream<Path> files = Files.list(Boards.resource("boards/bad"))) {
            assertThat(files)
                    .hasSize(11)
                    .allSatisfy(file -> assertThatThrownBy(
                                    () -> Imports.ofFile(file).get(0).read())
                            .isInstanceOf(InputError.class));
        }
    }

    @Test
    void inputPastTheLimitsIsRefusedWithoutReadingItAll() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '#';
            }
        };
        assertThatThrownBy(() -> Imports.ofStandardInput(endless)).hasMessageContaining("input.tooBig");
        assertThatThrownBy(() -> LevelImporter.read("in", "D.\nS.\n\n".repeat(10_001)))
                .hasMessageContaining("input.tooMany");
        assertThatThrownBy(() -> LevelImporter.first("in", "D.\n".repeat(1_000_000)))
                .hasMessageContaining("input.tooTall");
        assertThatThrownBy(() -> LevelImporter.first("in", "1 ".repeat(1_000_000) + "S\n1 1"))
                .hasMessageContaining("input.tooWide");
    }

    @Test
    void boardsArePartedByEmptyLinesAndOneFaultSpoilsNoOther() throws InputError {
        List<Entry> entries = LevelImporter.read(
                "set.txt",
                "First\n\nD.\nS.\n\n\n; note\ntitle: Second\n\nD?\nS.\n\n####\n#D.S\n####\n  \n####\n#.DS\n####");
        assertThat(entries).hasSize(4);
        assertThat(entries.get(0).read().level().title()).isEqualTo("First");
        assertThatThrownBy(entries.get(1)::read).hasMessageStartingWith("set.txt:10:2");
        assertThat(entries.get(3).read().level().title()).isEqualTo("set 4");
    }

    @Test
    void aTitleCannotSteerATerminal() {
        assertThat(Boards.level("title: a\033[2Jb\007/####/#D.S/####").title()).isEqualTo("a [2Jb");
    }

    @Test
    void theExamplesOfTheManualReadAsItSays() throws IOException {
        String page = Files.readString(Path.of("src/docs/notation.md"));
        List<MatchResult> examples = Pattern.compile(
                        "(?s)```text\n(.*?)```\\s+(?:The|Its) shortest solution has (\\d+)")
                .matcher(page)
                .results()
                .toList();
        assertThat(examples).hasSizeGreaterThan(4).hasSize(page.split("```text").length - 1);
        examples.forEach(example -> assertThat(
                        Boards.solution(Boards.level(example.group(1))).length())
                .as(example.group(1))
                .isEqualTo(Integer.parseInt(example.group(2))));
    }
}

package hakoiri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files with several games or several levels, and claims that there is no solution. A slash stands for the end of a line. */
class CheckGamesTest {
    private static final String SMALL = "#####/#DA.#/#B..#/#...#/###S#";
    private static final String TILES = "123/456/708//a/123/406/758//b/123/456/788//c/123/456/078";

    @TempDir
    Path folder;

    private Run check(String level, String answer, String options) throws IOException {
        Path file = Files.writeString(folder.resolve("level.txt"), level.replace('/', '\n'));
        return Run.run(answer.replace('/', '\n'), "check " + file + " - --language en" + options);
    }

    private static String fields(JsonObject result, String... names) {
        return Stream.of(names)
                .map(name -> result.has(name) ? result.get(name).getAsString() : "-")
                .collect(Collectors.joining(" "));
    }

    @Test
    void severalGamesAreToldInTheTextTheJsonAndTheCsv() throws IOException {
        String answer = "First:/B up/Second:/B down/D down, right 2, down/Third:/A down";
        String note = "the file holds 3 games, and the best begins on line 4; the game from line 2: illegal on line 2; "
                + "the game from line 7: unfinished, 1 move";
        assertThat(check(SMALL, answer, "").out()).contains("wins, shortest", note);
        assertThat(fields(check(SMALL, answer, " --json").json().get(0), "status", "moves", "games"))
                .isEqualTo("wins 2 3");
        assertThat(check(SMALL, answer, " --csv").out().strip()).contains(note).endsWith(",true,3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A right/A left/(page 2)/B down/D down, right 2, down | wins 3 1 -",
                "B down/cost 1/D down, right 2, down/cost 2/A up/cost 3 | illegal - 1 5",
                "DA./B../...//AD./B../...//DA./B../...//DA./.../B..//.A./.../B.D | wins 2 2 -",
                "B down/A up-left/D down, right 2, down | unreadable - 1 2",
                "B down/A down -1/D down, right 2, down | unreadable - 1 2",
                "B down/A down 0/D down, right 2, down | unreadable - 1 2",
                "B down/down/D down, right 2, down | unreadable - 1 2",
                "B (1,0) -> (1,-1)/B (1,-1) -> (1,0)/B (1,0) -> (2,0)/D (0,0) -> (2,2) | illegal - 1 1",
                "#####/#DA.#/#B..#/#...#/###S#//#####/#DA.#/#...#/#B..#/###S#//#D###/#.A.#/#...#/#B..#/###S# | unreadable - 1 13"
            })
    void aFileIsOneGameWhereverItCanBe(String answer, String expected) throws IOException {
        assertThat(fields(check(SMALL, answer, " --json").json().get(0), "status", "moves", "games", "line"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "No solution | unsolvable",
                "Sorry, this puzzle isn't solvable. | unsolvable",
                "Solvable: False | unsolvable",
                "Unsolvable: False | unreadable",
                "if not found:/    print(\"No solution\") | unreadable",
                "No solution within depth 20 | unreadable",
                "No solution/LURRR | illegal"
            })
    void noSolutionIsAClaimOnlyAsALinesOwnStatement(String answer, String status) throws IOException {
        assertThat(fields(
                        check("123/456/870", answer, " --json --goal gap-last")
                                .json()
                                .get(0),
                        "status"))
                .isEqualTo(status);
    }

    @Test
    void eachLevelThatAFileDrawsGetsAResultAndABadBoardStopsNone() throws IOException {
        Run run = check(TILES, "Board c/123/456/078//Path: RR//Board a/123/406/758//Path: DRR/", " --json");
        assertThat(run.json().stream().map(result -> fields(result, "level", "status", "steps", "line")))
                .containsExactly("4 wins 2 -", "2 illegal - 13");
        assertThat(run.err()).contains("level.txt:13:");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aGameThatPassesThroughAnotherLevelsStartStaysOneGame() throws IOException {
        Run run = check(TILES, "123/406/758//123/456/708//123/456/780", " --json");
        assertThat(run.json().stream().map(result -> fields(result, "level", "status", "steps")))
                .containsExactly("2 wins 2");
    }

    @Test
    void movesUnderAnotherLevelsStartAreNoGameOfThisOne() throws IOException {
        String answer = "1 2 3/4 5 6/0 7 8/Path: UUU/Next/1 2 3 4/5 6 7 8/0 1 2 3/Path: RR";
        assertThat(fields(check("123/456/078", answer, " --json").json().get(0), "status", "line"))
                .isEqualTo("illegal 4");
    }

    @Test
    void aFileThatIsTooLargeIsALimitToCheckAndToAudit() throws IOException {
        Path large = folder.resolve("large.txt");
        try (RandomAccessFile sparse = new RandomAccessFile(large.toFile(), "rw")) {
            sparse.setLength(501L << 20);
        }
        for (String command : List.of("check", "audit")) {
            Run run = Run.run("", command + " nivel_4 --json " + large);
            assertThat(fields(run.json().get(0), "status")).isEqualTo("limit");
            assertThat(run.status()).isEqualTo(3);
        }
    }
}

package hakoiri.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Boards;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
    private static final String WIN = "A← B← E↑2 D→ I↑2 I←↑ I←2 D↓";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private int status;

    private String run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        status = Cli.run(List.of(arguments), new Terminal(InputStream.nullInputStream(), out, err, false));
        return out.toString(UTF_8).replace(folder + "/", "");
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void eachFileGetsARowAndAFaultStopsNoOther() throws IOException {
        String latin = Files.writeString(folder.resolve("c"), "Peça A para a esquerda", ISO_8859_1)
                .toString();
        String table = run(
                "check",
                "nivel_4",
                file("a", "A left\nD up"),
                folder.resolve("b").toString(),
                latin,
                file("d", WIN));
        assertThat(table.lines().map(line -> line.replaceAll(" +", " ")))
                .containsSubsequence(
                        "File Verdict Moves Optimum",
                        "a illegal Line 2: Maiden cannot go up: Piece A is in the way",
                        " #A.BC#",
                        "c unfinished 1 8 its moves are legal, but the last board is no win",
                        "d wins, shortest 8 8")
                .anyMatch(line -> line.startsWith("b unreadable cannot be read"));
        assertThat(status).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "--language=en", "--language=pt-BR", "--metric=steps"})
    void whatSolvePrintsIsAWinningAnswer(String option) throws IOException {
        for (String level : List.of("familia", "rodas", "labirinto")) {
            String own = file("own", run("solve", level, option));
            assertThat(run("check", level, own, "--json")).contains("\"status\":\"wins\"");
            assertThat(status).isZero();
        }
    }

    @Test
    void aFileNameNeverBecomesAFormula() throws IOException {
        assertThat(run("check", "nivel_4", "--csv", "--", "=1+1", "@x", "-2", " +3", "a;=\"b\"", file("ok.txt", WIN))
                        .lines())
                .satisfiesExactly(
                        row -> assertThat(row)
                                .isEqualTo("file,status,moves,slides,steps,optimum,line,message,level,shortest,games"),
                        row -> assertThat(row).startsWith("\"./=1+1\",unreadable,,,,8,,\"cannot be read"),
                        row -> assertThat(row).startsWith("\"./@x\","),
                        row -> assertThat(row).startsWith("\"./-2\","),
                        row -> assertThat(row).startsWith("\"./ +3\","),
                        row -> assertThat(row).startsWith("\"a;=\"\"b\"\"\","),
                        row -> assertThat(row).endsWith(",wins,8,9,12,8,,,,true,1"));
    }

    @Test
    void eachOutputSaysHowAShortFormWasRead() throws IOException {
        String level = file("level", "413\n726\n058\n");
        String answer = file("a", "DDLUUL");
        assertThat(run("check", level, answer)).contains("Understood: the directions are those of the tiles.");
        assertThat(run("check", level, answer, "--csv"))
                .contains(",wins,6,6,6,6,,\"the directions are those of the tiles\"");
        assertThat(run("check", level, answer, "--json", "--language", "pt"))
                .endsWith(
                        "\"optimum\":6,\"shortest\":true,\"games\":1,\"notes\":[\"the directions are those of the tiles\"]}\n");
    }

    @Test
    void aLockIsShownInTheLanguageForPeopleOnly() throws IOException {
        String wrong = file("a", "Wheel 1 up");
        for (List<String> command :
                List.of(List.of("solve", "rodas"), List.of("analyze", "rodas"), List.of("check", "rodas", wrong))) {
            assertThat(runWith(command, "--language", "pt"))
                    .contains(" a 1221, sem passar por 0010 0100 ")
                    .doesNotContain("never");
            assertThat(runWith(command, "--language", "en")).contains(" to 1221, never 0010 0100 ");
            assertThat(runWith(command, "--language", "pt", "--json")).doesNotContain("sem passar");
        }
        assertThat(run("check", "rodas", file("b", run("solve", "rodas", "--language", "pt"))))
                .contains("wins");
    }

    private String runWith(List<String> command, String... options) {
        return run(Stream.concat(command.stream(), Stream.of(options)).toArray(String[]::new));
    }

    @Test
    void ourOwnPathOfALockWins() throws IOException {
        String lock = file("lock", run("convert", "rodas").replaceAll("(?m)^[a-z]+:.*\n", ""));
        assertThat(run("check", "rodas", "--json", file("a", run("wheels", lock, "--path"))))
                .contains("\"status\":\"wins\"", "\"steps\":8");
    }

    @Test
    void answersAreJudgedThoughTheLevelMeetsALimit() throws IOException {
        String level = file("level", Boards.halfFull(24));
        assertThat(run("check", level, "--json", "--time-limit", "0.01", file("a", "I 287 down 3")))
                .startsWith(
                        "{\"file\":\"a\",\"status\":\"unfinished\",\"metric\":\"moves\",\"moves\":1,\"slides\":1,\"steps\":3,\"message\"");
        assertThat(err.toString(UTF_8)).contains("without the optimum");
        assertThat(status).isEqualTo(1);
        run("check", level, "--time-limit", "0.01", file("b", "I down\n".repeat(10)));
        assertThat(status).isEqualTo(3);
    }

    @Test
    void aClassIsPairedWithItsSetByPictureOrElseByName() throws IOException {
        String set =
                file("set.txt", run("generate", "--like", "nivel_4", "--count", "12", "--moves", "5", "--seed", "3"));
        Files.createDirectories(folder.resolve("in/late"));
        file("in/tp1-2.txt", movesOf(set, 2));
        file("in/tp1-10.txt", run("solve", set + ":11"));
        file("in/tp1-3.txt", movesOf(set, 4));
        file("in/tp1-5.txt", "No solution");
        file("in/late/ana.txt", run("solve", set + ":1"));
        file("in/notes.txt", "Sorry.");
        file("in/.hidden", "");
        assertThat(run("check", set, folder.resolve("in").toString()).lines().map(line -> line.replaceAll(" +", " ")))
                .containsExactly(
                        "File Level Verdict Moves Optimum",
                        "in/late/ana.txt 1 wins, shortest 5 5",
                        "in/notes.txt ? unreadable draws no start of the set, and its name ends in no number from 1 to 12",
                        "in/tp1-2.txt 2 wins, shortest 5 5",
                        "in/tp1-3.txt 3 unreadable its name says level 3, but its moves win level 4",
                        "in/tp1-5.txt 5 gave up it says that there is no solution, but there is one",
                        "in/tp1-10.txt 11 wins, shortest 5 5 Understood: it draws the start of level 11, though its name says 10.",
                        "",
                        "wins, shortest: 3; gave up: 1; unreadable: 2",
                        "Levels without an answer: 4, 6, 7, 8, 9, 10, 12");
        assertThat(run("check", set, "--json", folder.resolve("in/tp1-2.txt").toString()))
                .contains("\"shortest\":true,\"level\":2");
    }

    private String movesOf(String set, int level) {
        return run("solve", set + ":" + level)
                .lines()
                .filter(line -> line.contains("(row"))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void aLongerWinStandsApartFromAShortestOne() throws IOException {
        assertThat(run("check", "nivel_4", "--json", file("a", "A← B← B→ A→ " + WIN)))
                .contains("\"status\":\"wins\"", "\"shortest\":false");
        assertThat(status).isZero();
    }

    @Test
    void aTrueClaimOfNoSolutionIsRight() throws IOException {
        String level = file("level", "213\n456\n780\n");
        for (String claim :
                List.of("Unsolvable puzzle", "Não há solução", run("solve", level), run("solve", level, "--json"))) {
            assertThat(run("check", level, "--json", file("a", claim)))
                    .as(claim)
                    .contains("\"status\":\"unsolvable\"");
            assertThat(status).isZero();
        }
    }
}

package hakoiri.cli;

import static hakoiri.cli.Run.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import hakoiri.play.Game;
import hakoiri.store.GameFile;
import hakoiri.testing.Boards;
import hakoiri.testing.Slow;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    @Test
    void convertPrintsTheGoodBoardsAndReportsTheRest() {
        Run run = run("1 2 3\n4 0 5\n\n1 2 3\n4 1 0\n\nD.S\n", "convert -");
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains("the format is numbered tiles", "standard input:5:3: the tile 1 occurs twice");
        assertThat(run(run.out(), "solve --json -").json())
                .extracting(result -> result.get("steps").getAsInt())
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"convert", "tree"})
    void aSavedGameStandsForItsLevel(String command) {
        String level = "title: Saved/#####/#D..S/#####";
        Run run = run(GameFile.write(new Game(Boards.level(level)).history()), command + " -");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .isEqualTo(run(level.replace('/', '\n'), command + " -").out());
    }

    @Test
    void aTreeOfNoGivenDepthStaysReadableWhenOneBoardHasManyMoves() {
        String roomy = "DI........\n" + "..........\n".repeat(9) + "S";
        Run run = run(roomy, "tree --metric moves -");
        assertThat(run.status()).isZero();
        assertThat(run.out().lines().filter(line -> line.contains("(depth "))).hasSize(60);
        assertThat(run.err()).contains("Only the first 60 boards");
        assertThat(run(roomy, "tree --metric moves --format dot -").out()).endsWith("}\n");
        assertThat(run(roomy, "tree --metric moves --depth 1 -").out().lines()).hasSizeGreaterThan(150);
    }

    @Test
    @Slow
    void theTimeLimitOfATreeCoversItsPrinting() {
        ByteArrayOutputStream slowReader = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                LockSupport.parkNanos(Duration.ofMillis(600).toNanos());
                super.write(bytes, from, length);
            }
        };
        String command = "tree hakoiri_musume --depth 40";
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(new byte[0]), slowReader, new ByteArrayOutputStream(), false);
        assertThat(Cli.run(List.of((command + " --time-limit 0.5").split(" ")), terminal))
                .isEqualTo(ExitStatus.LIMIT);
        assertThat(run("", command).out())
                .startsWith(slowReader.toString(UTF_8))
                .hasSizeGreaterThan(slowReader.size());
    }

    @Test
    void aCrashNeverHasTheStatusOfAnUnsolvableBoard() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(new byte[0]), new ByteArrayOutputStream(), err, false);
        assertThat(Cli.crashed(new OutOfMemoryError(), terminal)).isEqualTo(ExitStatus.LIMIT);
        assertThat(err.toString(UTF_8)).contains("Memory ran out").doesNotContain("OutOfMemoryError");
        assertThat(Cli.crashed(new StackOverflowError(), terminal)).isEqualTo(ExitStatus.FAULT);
    }

    @Test
    void jsonHasTheFieldsOfTheContract() {
        assertThat(run("", "solve labirinto --json").out().replaceFirst("\"millis\":[0-9.]+", "\"millis\":0"))
                .isEqualTo("""
                {"title":"Labirinto","status":"solved","optimal":true,"algorithm":"bfs","metric":"steps","moves":1,"slides":6,"steps":11,\
                "boards":15,"expanded":14,"millis":0,"solution":[{"piece":"D","row":1,"col":1,"path":"RDDDRRURRUU"}]}
                """);
    }

    @Test
    void withoutAVisitedSetDeepeningHoldsLittleMoreThanItsPath() {
        JsonObject result = run("", "solve nivel_4 --algorithm iddfs --no-visited --json")
                .json()
                .get(0);
        assertThat(result.get("moves").getAsInt()).isEqualTo(8);
        assertThat(result.get("boards").getAsInt()).isLessThan(60);
    }

    @Test
    void aStarExpandsUnderHalfOfWhatBreadthFirstDoes() {
        String solve =
                "solve " + Boards.resource("boards/rules/goal_eight.txt") + " --metric steps --json --algorithm ";
        JsonObject informed = run("", solve + "astar").json().get(0);
        JsonObject blind = run("", solve + "bfs").json().get(0);
        assertThat(informed.get("steps")).isEqualTo(blind.get("steps"));
        assertThat(2 * informed.get("expanded").getAsInt())
                .isLessThan(blind.get("expanded").getAsInt());
    }

    @Test
    void jsonDoesNotVaryWithTheLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(run("", "solve nivel_1 --algorithm iddfs --metric slides --json")
                            .out())
                    .containsPattern("\"iddfs\",\"metric\":\"slides\".*\"millis\":\\d+\\.\\d+,");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void textShowsTheBoardAsItWasUnderstood() {
        assertThat(run("1 1 0\n0 2 0\n0 S S\n", "solve -").out())
                .contains(
                        "maiden: 1\n#####\n#11.#\n#.2.#\n##SS#\n",
                        "0 is empty",
                        "1, the largest piece, is the maiden",
                        " 1. Piece 2 (row 2, column 2): ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "analyze"})
    void jsonHasNotesOnlyIfSomethingWasGuessed(String command) {
        assertThat(run("D.S\n \n", command + " - --json").json().get(0).getAsJsonArray("notes"))
                .map(JsonElement::getAsString)
                .containsExactly("a wall goes round the grid", "the blanks below the grid are not a row");
        assertThat(run("####\n#D.S\n####\n", command + " - --json").out())
                .contains("solved")
                .doesNotContain("notes");
    }

    @Test
    void theOtherCommandsTellTheirGuessesOnStandardError(@TempDir Path folder) {
        for (String command : List.of("tree -", "analyze -", "draw - --output " + folder.resolve("b.svg"))) {
            Run run = run("D.S\n \n", command);
            assertThat(run.err()).as(command).contains("the blanks below the grid are not a row");
            assertThat(run.out()).as(command).doesNotContain("Understood");
        }
    }

    @Test
    void severalBoardsGiveOneLineEachAndTheHighestStatus() {
        Run run = run("title: \"a\"\nD.\nS.\n\nD?\nS.\n\n####\n#DAS\n####\n", "solve - missing --json");
        assertThat(run.json())
                .extracting(json -> json.get("status").getAsString())
                .containsExactly("solved", "invalid", "unsolvable", "invalid");
        assertThat(run.json().get(0).get("title").getAsString()).isEqualTo("\"a\"");
        assertThat(run.err()).contains("standard input:5:2: ", "missing: no such file or level");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aTimeLimitSaysWhatWasProved() {
        Run run = run(Boards.ENDLESS, "solve - --time-limit 0.3");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).contains("Time ran out");
        assertThat(run.err()).contains("--algorithm quick");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve",
                "solve nivel_1 --threads 0",
                "solve nivel_1 --metric x",
                "solve nivel_1 --algorithm quick --trace",
                "solve nivel_1 --time-limit -1",
                "tree nivel_1 --depth x",
                "tree caminho",
                "solve caminho:25",
                "generate --size 2x9",
                "generate --size 2x3",
                "generate --kind tiles --size 1x3",
                "generate --kind cars",
                "--frob",
                "nivel_1 nivel_2",
                "wheels missing"
            })
    void misuseIsExplained(String command) {
        Run run = run("", command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasSizeGreaterThan(20).doesNotContain("Exception");
    }

    @Test
    void helpVersionAndListAnswer() {
        assertThat(run("", "--help").out()).contains("solve", "tree", "analyze", "wheels", "generate", "list");
        assertThat(run("", "--version").out()).matches("hakoiri \\d+\\.\\d+\\.\\d+\n");
        assertThat(run("", "list").out()).containsPattern("familia +The family +133 moves");
    }

    @Test
    void theManualsAndTheCompletionsKnowEveryOption() throws IOException {
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+)  ")
                .matcher(run("", "--help").out())
                .results()
                .map(line -> line.group(1))
                .toList();
        assertThat(commands).contains("solve", "list");
        for (String file :
                List.of("docs/command-line.md", "dist/hakoiri.6", "dist/completion.bash", "dist/completion.fish")) {
            String text =
                    Files.readString(Path.of("src", file)).replace("\\-", "-").replace("-l ", "--");

            for (String command : commands) {
                assertThat(text)
                        .contains(command)
                        .contains(Pattern.compile("--[a-z-]+")
                                .matcher(run("", command + " --help").out())
                                .results()
                                .map(MatchResult::group)
                                .toList());
            }
        }
    }

    @Test
    void theRootOfTheAssignmentsBoardHasThreeChildren() {
        assertThat(run("", "tree familia --depth 1 --metric steps --format dot")
                        .out()
                        .lines()
                        .filter(line -> line.contains("->")))
                .containsExactly(
                        "  b0 -> b1 [label=\"Maiden right\"];",
                        "  b0 -> b2 [label=\"Father left\"];",
                        "  b0 -> b3 [label=\"Brother 3 up\"];");
    }

    @Test
    void aTitleCannotBreakOutOfDot() {
        assertThat(run("title: \"]; a -> b \\\nD\nS\n", "tree - --depth 0 --format dot")
                        .out())
                .contains("label=\"\\\"]; a -&gt; b \\\\\";")
                .doesNotContain("->");
    }

    @Test
    void aTreeWithoutADepthIsShortAndSaysHowDeep() {
        Run run = run("", "tree hakoiri_musume");
        assertThat(run.err()).startsWith("Showing the tree to depth 4");
        assertThat(run.out().lines()).hasSizeBetween(20, 61);
    }

    @Test
    @Slow
    void analyzeKnowsThePublishedFigures() {
        assertThat(run("", "analyze hakoiri_musume --json").out()).contains("\"reachable\":25955,", "\"hardest\":93,");
        assertThat(run("", "analyze familia --json").out()).contains("\"reachable\":2613742,");
        assertThat(run("####\n#DAS\n####", "analyze - --json").out()).contains("\"hardest\":null");
        assertThat(run("", "analyze nivel_1").out()).contains("Shortest solution: 4 moves", "Hardest position:");
    }

    @Test
    void generateMakesCartsAndTiles() {
        assertThat(run("", "generate --kind traffic --moves 5 --seed 1").out()).contains("lengthwise: all", "par: 5");
        assertThat(run("", "generate --kind tiles --size 2x3 --moves 9 --seed 1")
                        .out())
                .contains("goal:", "par: 9");
    }

    @Test
    void generateSaysWhenItFindsNothing() {
        Run run = run("", "generate --size 3x3 --moves 900 --time-limit 0.1");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).startsWith("Time ran out before a level of 900 moves");
    }

    @Test
    void wheelsGivesTheJudgesAnswers() throws IOException {
        assertThat(run("", "wheels " + Boards.resource("wheels/edges.in")))
                .isEqualTo(new Run(0, Files.readString(Boards.resource("wheels/edges.out")), ""));
        assertThat(run("", "wheels levels/rodas_desvio.txt").out()).isEqualTo("30\n");
        assertThat(run("2 0000 0008 0 0000 0001 1 0001", "wheels --path").out()).isEqualTo("2 0000 0009 0008\n-1\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void wheelsTakesAnySpacingAndEncoding(String charset) {
        assertThat(run("\uFEFF1\r\n\r\n8056\t6\u00a05\r\n0 8\r\n0".getBytes(Charset.forName(charset)), "wheels")
                        .out())
                .isEqualTo("14\n");
    }

    @ParameterizedTest
    @CsvSource({
        "0 0 x 0, 3:5: case 2: “x” is not a digit",
        "0000 0001 -1, 3:11: case 2: “-1” is not a count",
        "0000 00, 3:6: case 2: “00”",
        "0 0, 3:3: case 2: the input ends"
    })
    void wheelsKeepsTheAnswersBeforeAFault(String second, String message) {
        Run run = run("2\n0000 0001 0\n" + second, "wheels");
        assertThat(run.out()).isEqualTo("1\n");
        assertThat(run.err()).startsWith("standard input:" + message);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void theGoalOfTilesCanBeChosenAndNoSolutionNamesThoseThatCanBeReached() {
        String tiles = "2 8 3\n1 6 4\n7 0 5\n";
        Run unsolved = Run.run(tiles, "solve -");
        assertThat(unsolved.status()).isEqualTo(1);
        assertThat(unsolved.out()).contains("the goal is gap-last", "--goal NAME", "can be reached: spiral\n");
        assertThat(Run.run(tiles, "solve - --goal spiral --json")
                        .json()
                        .get(0)
                        .get("steps")
                        .getAsInt())
                .isEqualTo(5);
        assertThat(Run.run(tiles, "convert --goal spiral -").out()).contains("#8.4#");
        assertThat(Run.run(tiles, "tree --goal spiral --depth 1 -").err()).contains("the goal is spiral");
        assertThat(Run.run(tiles, "solve --goal snail -").err()).contains("gap-last, gap-first, spiral");
    }
}

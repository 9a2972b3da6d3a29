package hakoiri.cli;

import static hakoiri.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that make a teacher's material, and the designer's part of {@code analyze}. */
class SetsCommandsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--like hakoiri_musume",
                "--like trocas:3",
                "--like carrocas:5",
                "--like pastilhas:3",
                "--like rodas_desvio",
                "--kind blocks",
                "--kind traffic --size 5x5",
                "--kind tiles"
            })
    void aSetReadsBackAsLevelsOfThatLength(String options) {
        String command = "generate --count 4 --moves 8 " + options + " --seed ";
        Run set = run("", command + 7);
        assertThat(set.status()).as(set.err()).isZero();
        List<JsonObject> solved = run(set.out(), "solve --json -").json();
        assertThat(solved)
                .map(json -> json.get(json.get("metric").getAsString()).getAsInt())
                .containsExactly(8, 8, 8, 8);
        assertThat(solved).map(json -> json.get("title")).doesNotHaveDuplicates();
        assertThat(run(set.out(), "convert -").out()).isEqualTo(set.out());
        assertThat(run(set.out(), "convert -- -:3").out())
                .startsWith("title: " + solved.get(2).get("title").getAsString() + "\n");
        assertThat(run("", command + 7)).isEqualTo(set);
        assertThat(run("", command + 8).out().replaceAll("title:.*", ""))
                .isNotEqualTo(set.out().replaceAll("title:.*", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "--kind blocks, steps, steps",
        "--kind blocks, slides, slides",
        "--kind traffic --size 5x5, steps, steps",
        "--kind tiles --size 3x2, moves, moves",
        "--kind tiles, slides, slides",
        "--like hakoiri_musume, steps, steps",
        "--like trocas:3, slides, slides",
        "--like rodas, moves, steps"
    })
    void theLengthCountsInTheChosenMetricWhichTheLevelsCarry(String options, String chosen, String carried) {
        for (int count : new int[] {1, 2}) {
            Run set = run("", "generate --moves 7 --seed 7 --count " + count + " --metric " + chosen + " " + options);

            assertThat(set.status()).as(set.err()).isZero();
            assertThat(run(set.out(), "solve --json -").json()).hasSize(count).allSatisfy(json -> {
                assertThat(json.get("metric").getAsString()).isEqualTo(carried);
                assertThat(json.get(carried).getAsInt()).isEqualTo(7);
            });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--kind blocks, moves",
        "--kind traffic --size 5x5, moves",
        "--kind tiles, steps",
        "--like nivel_4, moves"
    })
    void namingTheDefaultMetricChangesNothing(String options, String metric) {
        String command = "generate --count 2 --moves 6 --seed 7 " + options;

        assertThat(run("", command + " --metric " + metric)).isEqualTo(run("", command));
    }

    @Test
    void theNumberInATitleMakesThatLevelAlone() {
        String set = run("", "generate --count 2 --moves 8 --seed 7").out();
        String second = set.substring(set.lastIndexOf("title: "));
        String seed = second.lines().findFirst().orElseThrow().replace("title: Random ", "");
        assertThat(set)
                .isEqualTo(run("", "generate --moves 8 --seed 7").out() + "\n"
                        + run("", "generate --moves 8 --seed " + seed).out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --kind tiles --size 2x2 --moves 3 --count 5 | 1 | 2 | Only 2 starts are exactly 3 steps from a win, not 5
            --like hakoiri_musume --moves 94            | 1 | 0 | the farthest is 93 moves away
            --like - --moves 1                          | 1 | 0 | The level has no solution
            --like familia --time-limit 0.000001        | 3 | 0 | Time ran out before a start was found at 30 moves from a win
            --kind tiles --size 3x2 --moves 22          | 1 | 0 | the farthest is 21 steps away
            --kind tiles --size 3x2 --moves 21          | 0 | 1 | ''
            --kind tiles --moves 99 --time-limit 0.001  | 3 | 0 | Time ran out before a level of 99 steps was found
            --metric slides --time-limit 0.000001       | 3 | 0 | Time ran out before a level of 30 slides was found
            --like rodas_desvio --moves 5               | 0 | 1 | ''
            --like nivel_4 --kind blocks                | 2 | 0 | leave out --kind
            --like nivel_4 --size 4x5                   | 2 | 0 | leave out --size
            --like caminho                              | 2 | 0 | caminho:
            --count 0                                   | 2 | 0 | --count
            """)
    void whatCannotBeMadeIsExplained(String options, int status, int levels, String message) {
        Run run = run("#####\n#D.AS\n#####\n", "generate " + options);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.out().lines().filter(line -> line.startsWith("par: "))).hasSize(levels);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aJudgesInputIsAnswered() {
        Run input = run("", "wheels --generate 40 --seed 7");
        assertThat(input).isEqualTo(run("", "wheels --generate 40 --seed 7"));
        Run answers = run(input.out(), "wheels");
        assertThat(answers.err()).isEmpty();
        assertThat(answers.out().lines()).hasSize(40).contains("-1", "0", "32");
    }

    @Test
    void aSeedThatWasNotGivenIsTold() {
        Run input = run("", "wheels --generate 3");
        assertThat(run("", "wheels --generate 3 --seed " + input.err().replaceAll("\\D", "")))
                .isEqualTo(new Run(0, input.out(), ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed 1", "--generate 0", "--generate 10001", "--generate 5 --path", "--generate 5 -"})
    void wheelsRefusesWhatDoesNotGoTogether(String options) {
        Run run = run("", "wheels " + options);
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("--generate");
    }

    @Test
    void analyzeCountsSolutionsAndNamesTheStillPieces() {
        assertThat(run("", "analyze hakoiri_musume --json").out())
                .contains("\"solutions\":\"256\",\"stillPieces\":[],");
        assertThat(run("#####\n#.#.#\nSIDIS\n#####\n", "analyze - --json").out())
                .contains(
                        "\"stillPieces\":[{\"piece\":\"I\",\"row\":2,\"col\":1}]",
                        "\"stillInstead\":[{\"piece\":\"I\",\"row\":2,\"col\":3}]");
        assertThat(run("####\n#DAS\n####", "analyze - --json").out())
                .contains("\"solutions\":\"0\",\"stillPieces\":null");
        assertThat(run("", "analyze nivel_4").out())
                .contains("Number of shortest solutions: 1\nNever need to move: C, F, I₄\n");
    }

    @Test
    void aLineOfTilesHasFewBoardsHoweverLongItIs() {
        String wall = "#".repeat(14) + "\n";
        String line = wall + "#ABCEFGHJKLM.#\n" + wall;
        Run run = Run.run(line + "goal:\n" + line, "generate --like - --moves 12");
        assertThat(run.status()).isEqualTo(ExitStatus.UNSOLVABLE);
        assertThat(run.err()).contains("the farthest is 11 moves away");
    }
}

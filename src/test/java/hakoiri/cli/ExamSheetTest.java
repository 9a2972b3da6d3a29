package hakoiri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.NodeList;

class ExamSheetTest {
    private static final String TEXTBOOK = "7 2 4\n5 0 6\n8 3 1\ngoal:\n0 1 2\n3 4 5\n6 7 8\n";

    @TempDir
    Path folder;

    /** The texts of a tree's picture in the order of painting, each followed by a bar. */
    private String sheet(String input, String arguments) throws Exception {
        Path file = folder.resolve("tree.svg");
        Run run = Run.run(input, "draw " + arguments + " --what tree --output " + file);
        assertThat(run.status()).as(run.err()).isZero();
        NodeList texts = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("|", "", "|"));
    }

    @Test
    void aKeyNamesItsSearchAndHasTheValuesAndBothOrders() throws Exception {
        assertThat(sheet(TEXTBOOK, "- --algorithm astar --steps 2"))
                .contains(
                        "A* with Manhattan distance",
                        "Start|7|2|4|5|6|8|3|1|#0|g=0 h=18 f=18|1|",
                        "#1|g=1 h=19 f=20|in the frontier|",
                        "#2|g=1 h=17 f=18|2|");
    }

    @Test
    void aQuestionHasTheTaskInFullAndNothingOfTheAnswer() throws Exception {
        String question = sheet(TEXTBOOK, "- --algorithm astar --steps 3 --blank");
        assertThat(question)
                .contains("A* with Manhattan distance", "Name:|7|2|4|")
                .doesNotContain("#1");
        assertThat(question.replace('|', ' '))
                .contains("until 3 boards have been taken", "A move slides one piece any distance", "h sums how far");
        // A longer search changes only the number in the task, so the page does not show the tree's shape.
        assertThat(sheet(TEXTBOOK, "- --algorithm astar --steps 7 --blank"))
                .isEqualTo(question.replace("until 3", "until 7").replace("|3 boards", "|7 boards"));
    }

    @Test
    void aQuestionShowsTheDoor() throws Exception {
        assertThat(sheet("", "licao:1 --steps 2 --blank")).contains("Name:|S|S|");
    }

    @Test
    void theOrderOfExpansionBeginsAgainInEachRound() throws Exception {
        assertThat(sheet("", "labirinto --algorithm iddfs --steps 3"))
                .contains("the round with the limit 2", "|D|#0|g=0|1|", "#1|g=1|2|");
    }

    @Test
    void duplicatesAreMarkedOnlyWithoutAVisitedSet() throws Exception {
        String box = "####\n#DA#\n#..#\n#..#\n##S#\n";
        assertThat(sheet(box, "- --metric steps --steps 3 --no-visited"))
                .contains("without a visited set", "in the frontier, = #3|");
        assertThat(sheet(box, "- --metric steps --steps 3")).doesNotContain("= #");
    }

    @Test
    void aTreeOfDotsStillNamesItsSearchAndMarksItsDuplicates() throws Exception {
        assertThat(sheet("", "hakoiri_musume --metric steps --no-visited --steps 120"))
                .contains("Breadth-first, without a visited set", "|duplicate|")
                .doesNotContain("g=0");
    }

    @ParameterizedTest
    @CsvSource({"nivel_1 --blank, only for --what tree", "hakoiri_musume --what tree --steps 2000 --blank, too big"})
    void aQuestionThatCannotBeAskedIsRefused(String arguments, String reason) {
        Run run = Run.run("", "draw " + arguments + " --output " + folder.resolve("tree.png"));
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains(reason);
        assertThat(folder).isEmptyDirectory();
    }
}

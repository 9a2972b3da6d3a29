package hakoiri.cli;

import static hakoiri.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.Checker;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.level.Catalogue;
import hakoiri.testing.Answers;
import hakoiri.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** People read a shipped level's title in their language, and programs read the stored one. */
class TitlesTest {
    private static final String STORED = "Cinco pastilhas";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "list",
                "solve pastilhas:1",
                "analyze pastilhas:1",
                "tree pastilhas:1 --depth 1",
                "solve pastilhas:1 --heuristic blockers",
                "audit pastilhas:1 log.txt --weight 2"
            })
    void textForPeopleFollowsTheLanguage(String command) {
        Run english = run("", command);
        Run portuguese = run("", command + " --language pt");
        assertThat(english.out() + english.err()).contains("Five tiles").doesNotContain(STORED);
        assertThat(portuguese.out() + portuguese.err()).contains("Cinco peças").doesNotContain(STORED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve pastilhas:1 --json",
                "solve pastilhas:1 --json --heuristic blockers",
                "analyze pastilhas:1 --json",
                "tree pastilhas:1 --depth 1 --format dot",
                "convert pastilhas:1"
            })
    void outputForProgramsKeepsTheStoredTitle(String command) {
        for (String language : List.of("en", "pt")) {
            assertThat(run("", command + " --language " + language).out())
                    .contains(STORED)
                    .doesNotContain("Five tiles", "Cinco peças");
        }
    }

    @Test
    void aGameOfAnotherLevelIsNamedForItsReader() {
        String game = "hakoiri game 1\n| title: " + STORED + "\n|\n| ####\n| #D.#\n| ##S#\naid 0\ndone 0\nend\n";
        Run forPeople = run(game, "check nivel_1 -");
        assertThat(forPeople.out() + forPeople.err()).contains("Five tiles");
        assertThat(run(game, "check nivel_1 - --json").out()).contains(STORED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"board", "solution", "tree"})
    void anSvgIsTitledWithItsHeading(String subject) throws IOException {
        Path file = folder.resolve("picture.svg");
        run("", "draw nivel_1 --what " + subject + " --output " + file);
        assertThat(Files.readString(file)).containsOnlyOnce("<title>Level 1</title>");
    }

    @Test
    void aCreditAndTheDepthsOfAnAnalysisAreInPortuguese() {
        assertThat(run("", "solve pennant --language pt").out()).contains("(tradicional)");
        assertThat(run("", "analyze nivel_1 --language pt").out())
                .contains("Profundidade  Tabuleiros\n           0           1  #");
    }

    /** A title such as "East or west" must not be taken for a move. Earlier releases printed the stored title. */
    @Test
    @Slow
    void checkReadsWhatSolvePrintsUnderEachTitle() {
        for (Catalogue.ShippedLevel item : Catalogue.items()) {
            Checker checker = Answers.checkerOf(item.level());
            for (String language : List.of("en", "pt")) {
                String own = run("", "solve " + item.name() + " --language " + language)
                        .out();
                for (String answer :
                        Set.copyOf(List.of(own, item.level().title() + own.substring(own.indexOf('\n'))))) {
                    AnswerVerdict verdict = Answers.check(checker, answer);
                    assertThat(verdict.status()).as(answer).isEqualTo(AnswerVerdict.Status.WINS);
                    assertThat(verdict.length())
                            .as(answer)
                            .isEqualTo(item.level().par().orElseThrow());
                }
            }
        }
    }
}

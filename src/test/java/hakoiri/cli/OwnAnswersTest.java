package hakoiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.MoveSequence;
import hakoiri.solve.Algorithm;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnAnswersTest {
    private static String solve(String level, String option) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Cli.run(
                List.of("solve", "-", option),
                new Terminal(
                        new ByteArrayInputStream(level.getBytes(UTF_8)), out, OutputStream.nullOutputStream(), false));
        return out.toString(UTF_8);
    }

    /** Starting from a board along the solution gives levels that are one move from a win, and won already. */
    @Property(seed = "2102", tries = 250)
    @Slow
    void whatSolvePrintsIsAShortestAnswerOrATrueClaim(@ForAll long seed) {
        Random random = new Random(seed);
        Level whole = random.nextInt(8) == 0 ? Boards.shipped("rodas") : Boards.level(RandomBoard.any(seed));
        Assume.that(!(whole.puzzle() instanceof BlocksPuzzle) || Boards.isSmall(whole.problem()));
        Optional<MoveSequence> solution =
                Boards.solve(whole.problem(), Algorithm.BFS).found();
        int done = solution.map(
                        line -> Math.max(0, line.length() - List.of(0, 1, 1000).get(random.nextInt(3))))
                .orElse(0);
        String level = LevelWriter.write(
                whole,
                solution.map(line -> line.after(done)).orElse(whole.puzzle().start()));
        for (String option : List.of("--json", "--language=en", "--language=pt-BR")) {
            String own = solve(level, option);
            AnswerVerdict verdict = Answers.check(Answers.checkerOf(level), own);
            assertThat(verdict.status())
                    .as(own + Answers.remarksOf(verdict))
                    .isEqualTo(solution.isPresent() ? AnswerVerdict.Status.WINS : AnswerVerdict.Status.UNSOLVABLE);
            assertThat(verdict.length())
                    .as(own)
                    .isEqualTo(solution.map(line -> line.length() - done).orElse(0));
        }
    }

    /** The figures of three such lines of moves look like a grid of tiles. */
    @ParameterizedTest
    @CsvSource({"pastilhas:4, en", "pastilhas:5, en", "pastilhas:5, pt"})
    void aListOfTilesWithTheirPlacesIsNoGrid(String level, String language) {
        String own = Run.run("", "solve " + level + " --language " + language).out();
        assertThat(Run.run(own, "check " + level + " -").out()).contains("wins, shortest");
    }
}

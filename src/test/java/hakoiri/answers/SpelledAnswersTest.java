package hakoiri.answers;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.MoveSequence;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers that are written as the level's own file is. A slash stands for the end of a line. */
class SpelledAnswersTest {
    private static final String ARROWS = "^<>^/v22v/^11^/v11v/2..2";
    private static final String BRICKS = "5,4,/1,1,1,1,1,/1,2,2,3,-1,/1,0,0,0,1,/1,1,1,1,1,";
    private static final String RENUMBERED = "5,4,/1,1,1,1,1,/1,2,3,4,-1,/1,5,0,0,1,/1,1,1,1,1,";
    private static final String GENERALS = "张关关马/张卒卒马/赵曹曹黄/赵曹曹黄/卒空空卒";

    private static Entry.Reading read(String level) throws InputError {
        return LevelImporter.read("level", level.replace('/', '\n')).get(0).read();
    }

    private static AnswerVerdict check(String level, String answer) {
        return Answers.check(Answers.checkerOf(level), answer.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ARROWS + " | " + ARROWS + "//^<>^/v22v/^..^/v11v/2112 | 1",
                ARROWS + " | 2 right/2 left/1 down | 3",
                BRICKS + " | (3,down)/(2,right)/(2,right) | 3",
                BRICKS + " | " + BRICKS + "//5,4,/1,1,1,1,1,/1,2,2,0,-1,/1,0,0,3,1,/1,1,1,1,1,"
                        + "//5,4,/1,1,1,1,1,/1,0,0,2,2,/1,0,0,3,1,/1,1,1,1,1, | 3",
                RENUMBERED + " | (3,down)/(2,right)/(3,down)/(2,right)/(2,right) | 5",
                RENUMBERED
                        + " | 1,1,1,1,1/1,2,3,4,-1/1,5,0,0,1/1,1,1,1,1//1,1,1,1,1/1,2,0,3,-1/1,4,5,0,1/1,1,1,1,1 | 1",
                "4 4/1/...S/KPP.S/..../.... | ...S/KPP.S/..../....//...S/K.PPS/..../....//...S/PP...S/..../.... | 2",
                GENERALS + " | 卒 right/卒 left/曹 down | 3",
                GENERALS + " | " + GENERALS + "//张关关马/张卒卒马/赵空空黄/赵曹曹黄/卒曹曹卒 | 1",
                "HBBIHOPISAAKSAAKN@@Q | HBBIHOPISAAKSAAKN@@Q/HBBIHOPIS@@KSAAKNAAQ | 1",
                "4 4/1/..S./PPS.K/..../.... | ..S./PPS.K/..../....//..../PP..K/..S./..S.//..../..PPK/..S./..S. | 4",
                "4 4/1/..S./PPS.K/..../.... | S down 2, P right 2 | 4",
                "####/#dd#/#a.#/#..#/#ss# | ####/#dd#/#a.#/#..#/#ss#//####/#dd#/#..#/#a.#/#ss# | 1"
            })
    void anAnswerIsReadAsItsLevelWas(String level, String answer, int steps) throws InputError {
        AnswerVerdict verdict = check(level, answer);
        assertThat(verdict.isLegal()).as(Answers.remarksOf(verdict)).isTrue();
        assertThat(verdict.game().steps()).hasSize(steps);
    }

    @ParameterizedTest
    @ValueSource(strings = {ARROWS, BRICKS, GENERALS})
    void theGridsOfTheConvertedLevelStillWin(String text) throws InputError {
        Level level = read(text).level();
        MoveSequence solution = Boards.solution(level);
        String grids = IntStream.rangeClosed(0, solution.length())
                .mapToObj(moves -> LevelWriter.picture(level.puzzle(), solution.after(moves), Boards.ENGLISH)
                        .replaceAll("(?s)goal:.*", ""))
                .collect(Collectors.joining("\n"));
        assertThat(check(text, grids).status()).isEqualTo(AnswerVerdict.Status.WINS);
    }

    @Test
    void aJumpInArrowsIsIllegal() throws InputError {
        AnswerVerdict verdict = check(ARROWS, ARROWS + "//^..^/v22v/^11^/v11v/2<>2");
        assertThat(verdict.placedReason().map(Boards.ENGLISH::get))
                .contains("Line 7: no straight slide of B leads from the last grid to this one");
    }

    @Test
    void aStartWithItsGoalIsNoAnswerToItself() throws InputError {
        String level = ARROWS + "//^<>^/v..v/^11^/v11v/2222";
        assertThat(Answers.checkerOf(level).checkIfAnswer(HandIn.of("a.txt", level.replace('/', '\n')), () -> true))
                .isEmpty();
    }
}

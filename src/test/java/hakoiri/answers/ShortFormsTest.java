package hakoiri.answers;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.formats.LevelImporter;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A slash stands for the end of a line. */
class ShortFormsTest {
    private static final String TILES = "413/726/058";
    private static final String TRAFFIC = "ooBooo/ooBooo/AABooo/oooooo/oooooo/oooooo";
    private static final String LOCK = "1/0000/2900/1/0100";

    private static AnswerVerdict check(String level, String answer) {
        return Answers.check(Answers.checkerOf(level), answer.replace('/', '\n'));
    }

    private static Optional<AnswerVerdict> paste(String level, String text) {
        String lines = text.replace('/', '\n');
        return Answers.checkerOf(level).checkIfAnswer(HandIn.of("pasted", lines), () -> {
            try {
                LevelImporter.first("pasted", lines);
                return true;
            } catch (InputError refused) {
                return false;
            }
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                TILES + " | UURDDR | 6 | gap",
                TILES + " | U U R D D R | 6 | gap",
                TILES + " | ANA SILVA/UURDDR | 6 | gap",
                TILES + " | uu r d2 r | 6 | gap",
                TILES + " | DDLUUL | 6 | tile",
                TILES + " | CCDBBD | 6 | portuguese gap",
                TILES + " | 1 up/2 up/3 right/4 down/5 down/6 right | 6 | gap",
                "312/475/608 | ['Up', 'Left', 'Up'] | 3 | goal gap",
                "#####/#D#.#/#...#/###S# | DRRD | 3 |",
                TILES + " | Up, Up, Right, Down, Down, Right. | 6 | gap",
                TILES + " | ↓↓←↑↑← | 6 | tile",
                TILES + " | baixo/baixo/esquerda/cima/cima/para a esquerda | 6 | tile",
                TILES + " | path_to_goal: ['Up', 'Up', 'Right', 'Down', 'Down', 'Right']/cost_of_path: 6 | 6 | gap",
                TILES + " | 4 1 3/7 2 6/0 5 8//6/UURDDR (6 moves)/Done | 6 | gap",
                TILES + " | 1. Up/2. Up/3. Right/4. Down/5. Down/6. Right | 6 | gap",
                TILES + " | Step 1: Up/Step 2: Up/Step 3: Right/Step 4: Down/Step 5: Down/Step 6: Right | 6 | gap",
                TILES + " | 7 down/4 down/1 left/2 up/5 up/8 left | 6 | tile",
                TILES + " | tile 7 up/tile 4 up/tile 1 right/tile 2 down/tile 5 down/tile 8 right | 6 | gap",
                TILES + " | 7 4 1 2 5 8 | 6 | numbers",
                TILES + " | 7/4/1/2/5/8/Moves: 6 | 6 | numbers",
                TILES + " | 6/[7, 4, 1, 2, 5, 8] | 6 | numbers",
                TILES + " | Start: 4 1 3 7 2 6 0 5 8/Solution: 7 -> 4 -> 1 -> 2 -> 5 -> 8 | 6 | numbers",
                "123/456/708 | 123456708 -> 123456780 | 1 |",
                TRAFFIC + " | B+3 A+4 | 7 |",
                TRAFFIC + " | Solution: [B+2 B-1 B+2 A+4] | 9 |",
                TRAFFIC + " | ooBooo/ooBooo/AABooo/oooooo/oooooo/oooooo//1. B+3/2. A+4 | 7 |",
                LOCK + " | 3 0000 1000 2000 2900 | 3 |",
                LOCK + " | 0000 -> 1000 -> 2000 -> 2900 | 3 |",
                LOCK + " | 1000, 2000, 2900 | 3 |"
            })
    void aShortFormWinsAndSaysHowItWasRead(String level, String answer, int steps, String note) {
        AnswerVerdict verdict = check(level, answer);
        assertThat(verdict.status())
                .as(verdict.remarks().map(Boards.ENGLISH::get).orElse(""))
                .isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(verdict.game().steps()).hasSize(steps);
        assertThat(verdict.notes().stream()
                        .map(Phrase::key)
                        .map(key -> key.replace("answer.note.", ""))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(note == null ? "" : note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%2$d %3$s",
                "%d. %d %s",
                "Move %2$d %3$s",
                "%d. Slide %d %s",
                "Move tile %2$d %3$s",
                "Move #%d => tile %d goes %s"
            })
    void rightDirectionsDoNotWinWithAWrongTile(String format) {
        String first = format.formatted(1, 5, "up") + "/";
        assertThat(check("123/406/758", first + format.formatted(2, 8, "left")).status())
                .isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(check("123/406/758", first + format.formatted(2, 7, "left")).wins())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d %s", "Move %d %s"})
    void eachListMayNumberItsMovesAnew(String format) {
        StringBuilder answer = new StringBuilder();
        for (String list : List.of("Up Down Down Right", "Down Right")) {
            answer.append("Solution/");
            int number = 1;
            for (String direction : list.split(" ")) {
                answer.append(format.formatted(number++, direction)).append('/');
            }
        }
        assertThat(check("123/406/758", answer.toString()).game().steps()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"h=7 Down/h=6 Right", "Step 7: Down/Step 8: Right", "Step 7 Down/Step 8 Right"})
    void aNumberThatMayBeACostIsNoTile(String answer) {
        assertThat(check("123/406/758", answer).status()).isEqualTo(AnswerVerdict.Status.WINS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                TILES + " | UURDDD | Line 1: the gap cannot go down: a wall is in the way",
                TILES + " | down/down/down | Line 3: no tile can go down",
                TILES + " | 7 4 2 | Line 1: the tile 2 is not beside the gap",
                TILES + " | Up, Up, Rihgt, Down | Line 1: “Rihgt” was not understood as a move",
                TILES + " | Up/Upp/Right | Line 2: “Upp” was not understood as a move",
                TILES + " | 7 down/2 down | Line 2: Piece 2 cannot go down: Piece 5 is in the way",
                TRAFFIC + " | B+1/A+4 | Line 2: Maiden cannot go right: Piece B is in the way",
                LOCK + " | 2 0000 2000 2900 | Line 1: no single move leads from the last grid to this one"
            })
    void aFaultIsToldWithItsLineAndCause(String level, String answer, String reason) {
        assertThat(check(level, answer).placedReason().map(Boards.ENGLISH::get).orElseThrow())
                .startsWith(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                TILES + " | UURDDR | WINS",
                TILES + " | 7 4 1 | UNFINISHED",
                TILES + " | 1 2 | ILLEGAL",
                TRAFFIC + " | B+3 A+4 | WINS",
                LOCK + " | 3 0000 1000 2000 2900 | WINS"
            })
    void aPastedShortFormIsAnAnswer(String level, String text, AnswerVerdict.Status status) {
        assertThat(paste(level, text).map(AnswerVerdict::status)).contains(status);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                TILES + " | 7 4 1/2 5 8/0 3 6",
                TILES + " | 7 4 1/2 5 8/9 3 6",
                TILES + " | 3/7 4 1/2 _ 8/5 3 6",
                TILES + " | 7 4/1 _",
                TILES + " | 7,4,1,2,5,8,0,3,6",
                TILES + " | 1,2,3,4,5,6,7,8,8",
                TILES + " | 741258036",
                TILES + " | 741/258/936",
                TILES + " | ABBF/ABBF/DDEE/G..?",
                TILES + " | 413726058 123456780",
                "123/456/078 | RR./DD./.../SS.",
                "#####/#D#.S/#...#/##### | 5,4,/1,1,1,1,1,/1,2,0,0,1,/1,0,0,0,1,/1,1,1,-1,1,",
                TRAFFIC + " | ooBooo/ooBooo/AABooo/oooCCo/oooooo/oooooo",
                LOCK + " | 1 0000 1000 0",
                LOCK + " | 1/1111/2000/1/2900"
            })
    void aPastedBoardIsNoAnswerEvenWithAFault(String level, String text) {
        assertThat(paste(level, text)).isEmpty();
    }
}

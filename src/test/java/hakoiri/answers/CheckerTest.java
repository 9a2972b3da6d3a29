package hakoiri.answers;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Counts;
import hakoiri.store.GameFile;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.testing.Slow;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
    private static final Text ENGLISH = new Text(Language.ENGLISH);
    private static final Level LEVEL = Boards.shipped("nivel_4");
    private static final String TILES =
            "metric: steps/#####/#123#/#4.6#/#758#/#####/goal:/#####/#123#/#456#/#78.#/#####";

    private static AnswerVerdict check(Level level, String answer) {
        return Answers.check(Answers.checkerOf(level), answer.replace('/', '\n'));
    }

    private static String reasonOf(AnswerVerdict verdict) {
        return ENGLISH.get(verdict.placedReason().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A left; B left; E up 2; D right; I up 2; I left, up; I left 2; D down",
                "A L B L E UU D R I UU I LU I LL D D",
                "A E B E E C E C D D I C I C I E I C I E I E D B",
                "A E/B E/E C C/D D/I C C/I E C/I E E/D B",
                "AL BL EUU DR IUU ILU ILL DD",
                "A← B← E↑2 D→ I↑2 I←↑ I←2 D↓3",
                "move(A,left)/move(B,left)/move(E,up,2)/move(D,right)/move(I,up,2)/move(I,left)/move(I,up)/move(I,left,2)/move(D,down)",
                "Move A 1 step left/Move B 1 step left/Move E 2 steps up/D goes right/I up by 2 cells/I left, up/I left 2 steps/D down",
                "A left (1)/B left (1)/E up (2 steps)/D right (1)/I up (2)/I left (1)/I up (1)/I left (2)/D down (1)",
                "(2,1) -> (1,1)/(3,1) -> (2,1)/(3,3) -> (3,1)/(1,3) -> (2,3)/(1,5) -> (1,3)/(2,5) -> (1,4)/(3,5) -> (1,5)/(2,3) -> (2,6)",
                "I pushed A left; f=9/then B left; f=8/E up 2 now/D right/cost 4/I up 2/I left up/I left 2/D down",
                "Random walk/A left/A left/BFS/A L, B L, E UU, D R, I UU, I LU, I LL, D D/DFS/A left/B left",
                "0 1 2 3/0 1 2 3/4 4 5 6/4 4 5 6/7 8 9 10//1 left, 2 left, 5 up 2, 4 right, 7 up 2, 8 left up, 9 left 2, 4 down",
                "A L, B L, E UU, D R, I U, I U, I L, I 2 U, I 3 LL, D D",
                "a esquerda, b ESQUERDA, e cima x2, donzela à direita, irmao 1 cima 2, Irmão 2 esquerda cima, I₃ ←←, D ↓",
                "1. A left 2. B left 3. E up 2 4. D right 5. I up 2 6. I left up 7. I left 2 8. Maiden down",
                "Solução: A-E, B-E, E-C2, D-D, I1-CC, I2-EC, I3-E2, D-B",
                "Passo 1: mover A para a esquerda/Passo 2: B esquerda/Step 3: E up up (twice)/D -> right/I up2/I:LU/I LL/D D/Done.",
                "[('A', 'left'), ('B', 'left'), ('E', 'UU'), ('D', 'R'), ('I', 'UU'), ('I', 'LU'), ('I', 'LL'), ('D', 'down')]"
            })
    void theSameSolutionWinsHoweverItIsWritten(String answer) {
        AnswerVerdict verdict = check(LEVEL, answer);
        assertThat(verdict.status())
                .as(verdict.placedReason().map(ENGLISH::get).orElse(""))
                .isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(verdict.counts()).extracting(Counts::moves, Counts::steps).containsExactly(8, 12);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A left/B left/D right | ILLEGAL | Line 3: Maiden cannot go right: Piece E is in the way",
                "A left 2 | ILLEGAL | Line 1: Piece A goes left, and then cannot go left: a wall is in the way",
                "Moves:/I up | ILLEGAL | Line 2: none of the 4 pieces “I” can make this move. Piece I 1 cannot go up: Maiden is in the way",
                "Z left/A left | UNREADABLE | Line 1: the level has no piece “Z”",
                "A left/Brother 5 up | UNREADABLE | Line 2: the level has no piece “Brother 5”",
                "Piece A (row 3, column 2): left | ILLEGAL | Line 1: no piece “A” stands at row 3, column 2",
                "A (0,1) -> (0,0)/E (2,2) -> (0,2) | ILLEGAL | Line 2: Piece E has no way to row 1, column 3",
                "A lfet/B left/E up | UNREADABLE | Line 1: “A lfet” was not understood",
                "Moves:/1. A zzz/2. B left 1/3. E up 2 | UNREADABLE | Line 2: “1. A zzz” was not understood",
                "Aleft/B left | UNREADABLE | Line 1: “Aleft” was not understood",
                "A-X/B-L/E-UU | UNREADABLE | Line 1: “A-X” was not understood",
                "A left/B left/E pu | UNREADABLE | Line 3: “E pu” was not understood",
                "A left, B left, ..., D down | UNREADABLE | Line 1: “A left, B left, ...,…” was not understood",
                "A left/B left/2 moves | UNFINISHED | its moves are legal",
                "/ / | UNREADABLE | is empty",
                "Sem solução. Estados visitados: 28 | GAVE_UP | it says that there is no solution, but",
                "Time ran out: no solution in under 5 moves | UNREADABLE | Line 1: neither this line nor a later one is a move",
                ".ABC/.ABC/DDEF/DDEF/IIII//A.BC/A.BC/DD?F/DDEF/IIII | UNREADABLE | Line 7: this grid has “?”",
                ".ABC/.ABC/DDEF/DDEF/IIII//.ABC/.ABC/..EF/..EF/IIII | UNREADABLE | Line 1: neither this line nor a later one is a move",
                ".ABC/.ABC/DDEF/DDEF/IIII//A.BC/A.BC/DDEF/DDEF/IIII//A.BC/A.BC/..EF/..EF/IIII | ILLEGAL | Line 13: no single move of D",
                "A← B← E↑2 D→ I↑2 I←↑ I←2/D↓/D↓/I 1 right | ILLEGAL | Line 4: ",
                "A← B← E↑2 D→ I↑2 I←↑ I←2/D↓/D← | ILLEGAL | Line 3: Maiden cannot go left: Piece I 2 is in the way. The board had been won after 8 moves",
                "A left/B lefft/E up | UNREADABLE | Line 2: “B lefft” was not understood as a move",
                "A left, B lefft, E up | UNREADABLE | Line 1: “B lefft” was not understood as a move",
                ".ABC/.ABC/DDEF/DDEF/IIII//AB.C/AB.C/DDEF/DDEF/IIII | ILLEGAL | Line 7: more than one piece has moved since the last grid: A, B",
                ".ABC/.ABC/DDEF/DDEF/IIII//IABC/.ABC/DDEF/DDEF/III. | ILLEGAL | Line 7: no single move of I₄ leads from the last grid to this one",
                ".ABC/.ABC/DDEF/DDEF/IIII//.ABC/.ABC/DDEF/DDEF/III. | UNREADABLE | Line 7: this grid has other pieces",
                "{\"status\":\"unsolvable\"} | GAVE_UP | it says that there is no solution",
                "I could not finish. | UNREADABLE | Line 1: neither this line nor a later one is a move",
                ".ABC/.ABC/DDEF/DDEF/IIII | UNREADABLE | Line 1: neither this line nor a later one is a move"
            })
    void aFaultIsToldWithItsLineAndCause(String answer, AnswerVerdict.Status status, String reason) {
        AnswerVerdict verdict = check(LEVEL, answer);
        assertThat(verdict.status()).isEqualTo(status);
        assertThat(reasonOf(verdict)).startsWith(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 up 8 left",
                "1. 5 up/2. 8 left",
                "5U, 8L",
                "1 2 3/4 0 6/7 5 8/-----/1 2 3/4 5 6/7 0 8/-----/1 2 3/4 5 6/7 8 0",
                "[[1, 2, 3], [4, 0, 6], [7, 5, 8]]/[[1, 2, 3], [4, 5, 6], [7, 0, 8]]/[[1, 2, 3], [4, 5, 6], [7, 8, 0]]",
                "123/4 6/758/5 up/123/456/7 8/8 left/123/456/78 "
            })
    void tilesAreNamedByNumbers(String answer) {
        AnswerVerdict verdict = check(Boards.level(TILES), answer);
        assertThat(verdict.status()).isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(verdict.counts().steps()).isEqualTo(2);
    }

    @Test
    void theWalkOutIsLegalAndIsNotCounted() {
        Level traffic = Boards.level("ooBooo/ooBooo/AABooo/oooooo/oooooo/oooooo");
        for (String answer : List.of(
                "B down 3, A right 5", "B+3 A+6", "B+3 A+4 A+1 A+1", "B+3, A (2,0) -> (2,5), A (2,5) -> (2,6)")) {
            assertThat(check(traffic, answer))
                    .as(answer)
                    .returns(AnswerVerdict.Status.WINS, AnswerVerdict::status)
                    .returns(7, verdict -> verdict.counts().steps());
        }
        assertThat(reasonOf(check(traffic, "B+3 A+5 A-1"))).contains("has already walked out");
        assertThat(reasonOf(check(traffic, "B down 3, A right 3, down"))).doesNotContain("won");
    }

    @Test
    void movesOnOneLineAreReadWhereverItIsCut() {
        AnswerVerdict verdict = check(LEVEL, "A left, A right, ".repeat(80_000) + "A← B← E↑2 D→ I↑2 I←↑ I←2 D↓");
        assertThat(verdict.status()).isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(verdict.counts().steps()).isEqualTo(160_012);
    }

    @Test
    void aFaultFarDownALongListHasItsLine() {
        assertThat(reasonOf(check(LEVEL, "A E/A D/".repeat(20_000) + "A C")))
                .startsWith("Line 40001: Piece A cannot go up");
    }

    @Test
    void aLockTakesWheelsOrNumbers() {
        Level lock = Boards.level("1/0000/2900/1/0100");
        assertThat(check(lock, "Wheel 1 up 2/Roda 2 para baixo").status()).isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(check(lock, "0 0 0 0/1 0 0 0/2 0 0 0/2 9 0 0").status()).isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(reasonOf(check(lock, "Wheel 2 up"))).endsWith("0100 is forbidden");
        assertThat(check(lock, "0000/2000").status()).isEqualTo(AnswerVerdict.Status.ILLEGAL);
    }

    @Test
    void aForbiddenNumberInAListIsNamed() {
        Level lock = Boards.shipped("rodas");
        assertThat(reasonOf(check(lock, "0000/0001/0011/0021/0121/1121"))).isEqualTo("Line 6: 1121 is forbidden");
        assertThat(reasonOf(check(lock, "1 0000 1000"))).isEqualTo("Line 1: 1000 is forbidden");
    }

    @Test
    void aSavedGameIsAnAnswerToItsOwnLevelOnly() {
        Game game = new Game(LEVEL);
        game.play(Turn.of(Boards.solution(LEVEL).steps()));
        String saved = GameFile.write(game.history());
        assertThat(check(LEVEL, saved).status()).isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(reasonOf(check(Boards.shipped("nivel_3"), saved))).contains("another level");
    }

    @Test
    void aLongAnswerWithLikePiecesKeepsFewReadings() {
        AnswerVerdict verdict =
                check(LEVEL, "A L, B L, E UU, D R/" + "I U, I D/".repeat(20_000) + "I UU, I LU, I LL, D D");
        assertThat(verdict.status()).isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(verdict.counts().steps()).isEqualTo(40_012);
    }

    @Test
    @Slow
    void tooManyReadingsAreALimit() {
        AnswerVerdict verdict = check(Boards.level(Boards.halfFull(24)), "I down/".repeat(10));
        assertThat(verdict.status()).isEqualTo(AnswerVerdict.Status.LIMIT);
        assertThat(reasonOf(verdict)).contains("too many readings");
    }

    @Test
    void levelsAreNotTakenForAnswers() {
        Checker checker = Answers.checkerOf(LEVEL);
        String other =
                LevelWriter.picture(LEVEL.puzzle(), Boards.solution(LEVEL).after(3), Boards.ENGLISH);
        for (String text : List.of(
                "title: A left\n\n" + other,
                "A B B C\nA B B C\nD E E F\nD G H F\nI . . J",
                LevelWriter.picture(LEVEL.puzzle(), LEVEL.puzzle().start(), Boards.ENGLISH) + "\n" + other)) {
            assertThat(checker.checkIfAnswer(HandIn.of("a.txt", text), () -> true))
                    .as(text)
                    .isEmpty();
        }
        assertThat(checker.checkIfAnswer(HandIn.of("a.txt", "Moves\nA-L, B-L"), () -> false))
                .isPresent();
        assertThat(checker.checkIfAnswer(HandIn.of("a.txt", "D-R\nA-L"), () -> false)
                        .map(AnswerVerdict::status))
                .contains(AnswerVerdict.Status.ILLEGAL);
    }
}

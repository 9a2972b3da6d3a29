package hakoiri.answers;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Counts;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.GameFile;
import hakoiri.testing.Boards;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
    private static final Text ENGLISH = new Text(Language.ENGLISH);
    private static final Level LEVEL = Boards.shipped("nivel_4");
    private static final String TILES =
            "metric: steps/#####/#123#/#4.6#/#758#/#####/goal:/#####/#123#/#456#/#78.#/#####";

    private static Verdict check(Level level, String answer) {
        return new Checker(level.problem(), Optional.empty(), new SearchControl())
                .check("a.txt", answer.replace('/', '\n'));
    }

    private static String reasonOf(Verdict verdict) {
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
                "a esquerda, b ESQUERDA, e cima x2, donzela à direita, irmao 1 cima 2, Irmão 2 esquerda cima, I₃ ←←, D ↓",
                "1. A left 2. B left 3. E up 2 4. D right 5. I up 2 6. I left up 7. I left 2 8. Maiden down",
                "Solução: A-E, B-E, E-C2, D-D, I1-CC, I2-EC, I3-E2, D-B",
                "Passo 1: mover A para a esquerda/Passo 2: B esquerda/Step 3: E up up (twice)/D -> right/I up2/I:LU/I LL/D D/Done.",
                "[('A', 'left'), ('B', 'left'), ('E', 'UU'), ('D', 'R'), ('I', 'UU'), ('I', 'LU'), ('I', 'LL'), ('D', 'down')]"
            })
    void theSameSolutionWinsHoweverItIsWritten(String answer) {
        Verdict verdict = check(LEVEL, answer);
        assertThat(verdict.status())
                .as(verdict.placedReason().map(ENGLISH::get).orElse(""))
                .isEqualTo(Verdict.Status.WINS);
        assertThat(verdict.counts()).extracting(Counts::moves, Counts::steps).containsExactly(8, 12);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A left/B left/D right | ILLEGAL | Line 3: Maiden cannot go right: Piece E is in the way",
                "A left 2 | ILLEGAL | Line 1: Piece A goes left, and then cannot go left: a wall is in the way",
                "Moves:/I up | ILLEGAL | Line 2: none of the 4 pieces “I” can make this move. Piece I 1 cannot go up: Maiden is in the way",
                "Z left/A left | ILLEGAL | Line 1: the level has no piece “Z”",
                "A left/Brother 5 up | ILLEGAL | Line 2: the level has no piece “Brother 5”",
                "Piece A (row 2, column 2): left | ILLEGAL | Line 1: no piece “A” begins at row 2, column 2",
                "A← B← E↑2 D→ I↑2 I←↑ I←2/D↓/D↓ | ILLEGAL | Line 3: Maiden cannot go down: nothing may stand on the door. The board had been won after 8 moves",
                "A← B← E↑2 D→ I↑2 I←↑ I←2/D down, down | ILLEGAL | Line 2: Maiden goes down, and then cannot go down: nothing may stand on the door. The board had been won after 8 moves",
                "A left/B lefft/E up | UNREADABLE | Line 2: “B lefft” is not a piece and its directions",
                "A left, B lefft, E up | UNREADABLE | Line 1: “B lefft, E up” is not a piece and its directions",
                ".ABC/.ABC/DDEF/DDEF/IIII//AB.C/AB.C/DDEF/DDEF/IIII | ILLEGAL | Line 7: more than one piece has moved since the last grid: A, B",
                ".ABC/.ABC/DDEF/DDEF/IIII//IABC/.ABC/DDEF/DDEF/III. | ILLEGAL | Line 7: no single move of I leads from the last grid to this one",
                ".ABC/.ABC/DDEF/DDEF/IIII//.ABC/.ABC/DDEF/DDEF/III. | ILLEGAL | Line 7: this grid has other pieces than the level",
                "{\"status\":\"unsolvable\"} | UNREADABLE | is not the JSON of a solution",
                "I could not finish. | UNREADABLE | holds no moves",
                ".ABC/.ABC/DDEF/DDEF/IIII | UNREADABLE | holds no moves"
            })
    void aFaultIsToldWithItsLineAndCause(String answer, Verdict.Status status, String reason) {
        Verdict verdict = check(LEVEL, answer);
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
        Verdict verdict = check(Boards.level(TILES), answer);
        assertThat(verdict.status()).isEqualTo(Verdict.Status.WINS);
        assertThat(verdict.counts().steps()).isEqualTo(2);
    }

    @Test
    void aCarThatDrivesOnThroughTheDoorHadWon() {
        Level traffic = Boards.level("ooBooo/ooBooo/AABooo/oooooo/oooooo/oooooo");
        assertThat(reasonOf(check(traffic, "B down 3, A right 5"))).endsWith("The board had been won after 2 moves");
        assertThat(reasonOf(check(traffic, "B+3 A+6"))).endsWith("The board had been won after 2 moves");
        assertThat(reasonOf(check(traffic, "B down 3, A right 3, down"))).doesNotContain("won");
    }

    @Test
    void aLockTakesWheelsOrNumbers() {
        Level lock = Boards.level("1/0000/2900/1/0100");
        assertThat(check(lock, "Wheel 1 up 2/Roda 2 para baixo").status()).isEqualTo(Verdict.Status.WINS);
        assertThat(check(lock, "0 0 0 0/1 0 0 0/2 0 0 0/2 9 0 0").status()).isEqualTo(Verdict.Status.WINS);
        assertThat(reasonOf(check(lock, "Wheel 2 up"))).endsWith("0100 is forbidden");
        assertThat(check(lock, "0000/2000").status()).isEqualTo(Verdict.Status.ILLEGAL);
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
        assertThat(check(LEVEL, saved).status()).isEqualTo(Verdict.Status.WINS);
        assertThat(reasonOf(check(Boards.shipped("nivel_3"), saved))).contains("another level");
    }

    @Test
    void aLongAnswerWithLikePiecesKeepsFewReadings() {
        Verdict verdict = check(LEVEL, "A L, B L, E UU, D R/" + "I U, I D/".repeat(20_000) + "I UU, I LU, I LL, D D");
        assertThat(verdict.status()).isEqualTo(Verdict.Status.WINS);
        assertThat(verdict.counts().steps()).isEqualTo(40_012);
    }

    @Test
    void tooManyReadingsAreALimit() {
        Verdict verdict = check(Boards.level(Boards.halfFull(24)), "I down/".repeat(10));
        assertThat(verdict.status()).isEqualTo(Verdict.Status.LIMIT);
        assertThat(reasonOf(verdict)).contains("too many readings");
    }

    @Test
    void levelsAreNotTakenForAnswers() {
        Checker checker = new Checker(LEVEL.problem(), Optional.empty(), new SearchControl());
        String other =
                LevelWriter.picture(LEVEL.puzzle(), Boards.solution(LEVEL).after(3), Boards.ENGLISH);
        for (String text : List.of(
                "title: A left\n\n" + other,
                "A B B C\nA B B C\nD E E F\nD G H F\nI . . J",
                LevelWriter.picture(LEVEL.puzzle(), LEVEL.puzzle().start(), Boards.ENGLISH) + "\n" + other)) {
            assertThat(checker.checkIfAnswer("a.txt", text, () -> true))
                    .as(text)
                    .isEmpty();
        }
        assertThat(checker.checkIfAnswer("a.txt", "Moves\nA-L, B-L", () -> false))
                .isPresent();
        assertThat(checker.checkIfAnswer("a.txt", "D-R\nA-L", () -> false).map(Verdict::status))
                .contains(Verdict.Status.ILLEGAL);
    }
}

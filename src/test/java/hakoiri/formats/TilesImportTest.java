package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.tiles.TileGoal;
import hakoiri.level.Level;
import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import hakoiri.wheels.Lock;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilesImportTest {
    private static final String KORF = "4 1 2 3 0 5 6 7 8 9 10 11 12 13 14 15";
    private static final String FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";

    private static List<Entry> open(String text) throws InputError {
        return LevelImporter.read(
                "f", text.replace("KORF", KORF).replace("FIFTEEN", FIFTEEN).replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        goal: gap-first/1 0 2/3 4 5/6 7 8                             | 1
        Goal: Gap First//102/345/678                                  | 1
        1 2 3/0 8 4/7 6 5/goal: spiral                                | 1
        1 2 3/0 8 4/7 6 5//goal: spiral                               | 1
        goal: spiral/1 2 3 4/12 13 14 5/11 15 0 6/10 9 8 7            | 1
        goal: spiral/1 2 3 4/7 0 6 5                                  | 1
        goal: spiral/#####/#123#/#.84#/#765#/#####                    | 1
        goal: gap-first/1 0 2 3 4 5 6 7 8/1 2 0 3 4 5 6 7 8           | 1 2
        `# This puzzle is solvable/3/1 2 3/0 8 4/7 6 5`               | 1
        `# This puzzle is solvable/#more//3#side/1 2 3 #1 2/# here/0 8 4  #/7 6 5//# the end` | 1
        `# This puzzle is solvable/3/1 2 3/0 8 4/7 6 5/# This puzzle is solvable/3/0 2 3/1 8 4/7 6 5` | 1 2
        `# made by hand//3/1 2 3/4 5 6/7 0 8`                         | 1
        `#comment/1 2 3/4 5 6/7 0 8`                                  | 1
        1 KORF/2 KORF                                                 | 1 1
        4   KORF/16 KORF                                                      | 1 1
        1. KORF//2) KORF//3: KORF                                     | 1 1 1
        1 KORF 1 1 1,234/2 KORF 1 1 12                                | 1 1
        1 0 2 3 4 5 6 7 8/goal:/0 1 2 3 4 5 6 7 8                     | 1
        102345678/goal:/012345678//120345678/goal:/012345678          | 1 2
        1 0 2 3 4 5 6 7 8/goal: 0 1 2 3 4 5 6 7 8//FIFTEEN            | 1 1
        1 0 2/3 4 5/goal:/0 1 2 3 4 5                                 | 1
        1,0,2,3,4,5,6,7,8//goal://0 1 2/3 4 5/6 7 8                   | 1
        3/1 0 2/3 4 5/6 7 8/goal:/3/0 1 2/3 4 5/6 7 8                 | 1
        s = [[1, 0], [2, 3]]/goal:/g = [[0, 1], [2, 3]]               | 1
        1 2 0 3                                                       | 1
        1 2 3 4 5/6 7 8 0 9                                           | 1
        1 2 3 4 5/6 7 8 9 0                                           | 0
        1 2/3 4/5 6/7 8/9 0                                           | 0
        1 2/0 3//1 2/3 0//FIFTEEN                                     | 1 0 1
        1/FIFTEEN                                                     | 1
        2/FIFTEEN/FIFTEEN                                             | 1 1
        4/FIFTEEN/FIFTEEN/FIFTEEN/FIFTEEN                             | 1 1 1 1
        2//FIFTEEN//FIFTEEN                                           | 1 1
        3/123456708/123456078/123456780                               | 1 2 0
        3/1 2 3/4 5 6/7 0 8/4/FIFTEEN                                 | 1 1
        1,2,3/4,0,5/,,/1,2,3/0,4,5/,,/1,2,3/4,5,0                     | 1 2 0
        123456708/123456078/ /1  2  3  4/5  6  0  7                   | 1 2 1
        1 2 3/4 5 6/7 9 8                                             | 1
        `1 2 3/4 5 6/# 7 8`                                           | 2
        `1 2 3 # top/4 5 6/7 _ 8 # gap`                               | 1
        1 2 3/4 5 6/7  8                                              | 1
        1 2 3 4/5 6 7 8/9 10 11 12/13   14 15                         | 2
        1 2 3 4 5 6 7   8                                             | 1
        2/1 2 3 4/5 6 7 8/9 10 11 12/13 14   15/FIFTEEN               | 1 1
        2/1 2 3 4/5 6 7 8/9 10 11 12/13 14 x 15/FIFTEEN               | 1 1
        1 x 2/3 4 5/goal:/x 1 2/3 4 5                                 | 1
        1 * 2/3 4 5/goal:/* 1 2/3 4 5                                 | 1
        1 _ 2 3 4 5 6 7 8/goal: _ 1 2 3 4 5 6 7 8                     | 1
        1 0 2/3 4 5//0 1 2/3 4 5                                      | 1
        Easy/1 0 2/3 4 5///0 1 2/3 4 5                                | 1
        1 2 3/0 4 5//Next/1 2 3/4 0 5                                 | 2 1
        title: First/1 2 3/0 4 5//1 2 3/4 0 5                         | 2 1
        `1 2 3/0 4 5//# next/1 2 3/4 0 5`                             | 2 1
        3/1 2 3/4 5 6/0 7 8//3/1 2 3/4 5 6/7 0 8                      | 2 1
        123456078//123456708                                          | 2 1
        Easy/123456708/Harder/123456078                               | 1 2
        """)
    void eachBoardHasTheGoalThatItsFileMeans(String text, String optima) throws InputError {
        StringJoiner found = new StringJoiner(" ");
        for (Entry entry : open(text)) {
            found.add(Integer.toString(Boards.solution(entry.read().level()).length()));
        }
        assertThat(found).hasToString(optima);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        goal: snail/1 2/0 3                          | 1:7  | input.goalValue
        goal: spiral/####/#A.#/####                  | 1:7  | input.goalNamed
        1 2 3 0 4 5/goal:/1 2 3 4 5 0                | 1:1  | foreign.tiles.line
        1 0 2 3 4 5 6 7 8/goal:/0 1 2 3 4 5 6 7 7    | 3:17 | foreign.tiles.twice
        1 0 2 3 4 5 6 7 8/goal:/0 1 2 3              | 3:3  | foreign.width
        3/FIFTEEN/FIFTEEN                            | 1:1  | foreign.tiles.side
        `# This puzzle is solvable/3/1 2 3/4 5 5/7 8 0` | 4:5 | foreign.tiles.twice
        """)
    void aFaultIsRefusedInTheTermsOfTiles(String text, String place, String cause) {
        InputError error =
                catchThrowableOfType(InputError.class, () -> open(text).get(0).read());
        assertThat(error.place().label() + " " + error.reason().key()).isEqualTo("f:" + place + " " + cause);
    }

    @Test
    void theUsersGoalReplacesOnlyOneThatWasSupplied() throws InputError {
        List<Entry> entries = open("1 KORF//title: Named/goal: gap-first/KORF");
        Level chosen = entries.get(0).withGoal(TileGoal.SPIRAL).read().level();
        assertThat(chosen.fingerprint())
                .isEqualTo(Boards.level("goal: spiral/" + KORF).fingerprint());
        assertThat(entries.get(1).withGoal(TileGoal.SPIRAL).read().level().fingerprint())
                .isEqualTo(entries.get(0).read().level().fingerprint());
    }

    @Test
    void otherGoalsAreOpenOnlyWhereNothingSpokeForOne() throws InputError {
        assertThat(open(KORF).get(0).read().otherGoals()).containsOnlyKeys(TileGoal.GAP_FIRST, TileGoal.SPIRAL);
        assertThat(open(KORF).get(0).withGoal(TileGoal.GAP_LAST).read().otherGoals())
                .isEmpty();
        assertThat(open("1 KORF").get(0).read().otherGoals()).isEmpty();
        assertThat(open("goal: gap-last/KORF").get(0).read().otherGoals()).isEmpty();
    }

    @Test
    void aLockIsStillALockAndADrawnCorridorACorridor() {
        assertThat(Boards.level("1 1 2 3 4 5 6 7 8 0").puzzle()).isInstanceOf(Lock.class);
        assertThat(Boards.level("1/1 2 3 4/5 6 7 8/0").puzzle()).isInstanceOf(Lock.class);
        assertThat(((BlocksPuzzle)
                                Boards.level("######/#12.3#/######/goal:/123.").puzzle())
                        .box()
                        .rows())
                .isEqualTo(1);
    }

    @Test
    void colourCodesDoNotHideTheLineThatGivesTheGoal() {
        assertThat(Boards.level("\033[32m# This puzzle is solvable\033[0m/3/123/084/765")
                        .fingerprint())
                .isEqualTo(Boards.level("goal: spiral/123/084/765").fingerprint());
    }
}

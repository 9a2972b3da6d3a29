package hakoiri.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.puzzle.Puzzle;
import hakoiri.testing.Boards;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardDescriptionTest {
    private static List<String> linesOf(Level level) {
        Puzzle puzzle = level.puzzle();
        return puzzle.wording().describeBoard(puzzle.start()).stream()
                .map(Boards.ENGLISH::get)
                .toList();
    }

    @Test
    void eachRowIsReadFromTheLeftAndEachDoorHasItsWall() {
        assertThat(linesOf(Boards.level("#S####/#DAA.S/#.#-.S/##SS##")))
                .containsExactly(
                        "Rows: 2. Columns: 4",
                        "Row 1: Maiden; Piece A, 2 cells; free",
                        "Row 2: free; wall; gate; free",
                        "Door in the top wall, column 1",
                        "Door in the bottom wall, columns 2 to 3",
                        "Door in the right wall, rows 1 to 2");
    }

    @Test
    void aGoalHasItsPlaceAndSaysWhetherItIsReached() {
        assertThat(linesOf(Boards.level("#####/#AAB#/#...#/#####/goal:/#####/#..B#/#.AA#/#####")))
                .endsWith("Goal of Piece A: row 2, column 2", "Goal of Piece B: row 1, column 3, reached");
    }

    @Test
    void theGoalOfTilesIsReadAsRows() {
        assertThat(linesOf(Boards.level("####/#31#/#2.#/####/goal:/####/#12#/#3.#/####")))
                .containsExactly(
                        "Rows: 2. Columns: 2",
                        "Row 1: 3; 1",
                        "Row 2: 2; free",
                        "Goal, row 1: 1; 2",
                        "Goal, row 2: 3; free");
    }

    @Test
    void aPieceThatIsNoRectangleSaysHowManyCellsItHas() {
        Puzzle puzzle = Boards.level("#####/#DD.S/#D..S/#####").puzzle();
        assertThat(puzzle.wording().describeSize(0).map(Boards.ENGLISH::get)).contains("3 cells within 2 wide, 2 high");
    }

    @Test
    void aLockTellsItsNumberAndWhatIsForbidden() {
        assertThat(linesOf(Boards.shipped("rodas")))
                .startsWith("The lock shows 0000")
                .anyMatch(line -> line.matches("Wheel 1 (up|down) is barred: 1000 is forbidden"))
                .endsWith("Forbidden: 0010, 0100, 0221, 1000, 1121, 1211");
    }
}

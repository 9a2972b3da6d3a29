package hakoiri.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Puzzle;
import hakoiri.testing.Boards;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeChangeTest {
    /** The piece A is walled in, so only the maiden moves. */
    private final Maze maze =
            Maze.of(Boards.level("######/#D.-.S/#.####/#.#A##/######").puzzle()).orElseThrow();

    private Optional<Puzzle> toggled(int row, int column) {
        return maze.withWallToggled(maze.puzzle().start(), new Cell(row, column));
    }

    @Test
    void aClickMakesAWallOfFloorAndFloorOfAWall() {
        assertThat(((BlocksPuzzle) toggled(0, 1).orElseThrow()).box().at(new Cell(0, 1)))
                .isEqualTo(Terrain.WALL);
        assertThat(((BlocksPuzzle) toggled(1, 1).orElseThrow()).box().at(new Cell(1, 1)))
                .isEqualTo(Terrain.FLOOR);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, the maiden",
        "2, 2, another piece",
        "0, 2, a gate",
        "0, 4, the door",
        "-1, 0, the outer wall",
        "2, 1, it would free A"
    })
    void someCellsStayAsTheyAre(int row, int column, String reason) {
        assertThat(toggled(row, column)).as(reason).isEmpty();
    }

    @Test
    void theMaidenIsSetDownOnlyOnFreeFloorThatDoesNotWin() {
        assertThat(maze.startingAt(new Cell(2, 0)).map(Puzzle::start).map(maze::cellOf))
                .contains(new Cell(2, 0));
        assertThat(Stream.of(new Cell(1, 1), new Cell(2, 2), new Cell(0, 3), new Cell(9, 9))
                        .map(maze::startingAt))
                .allMatch(Optional::isEmpty);
    }
}

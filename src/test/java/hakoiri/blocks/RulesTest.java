package hakoiri.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.testing.Boards;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    @ParameterizedTest
    @CsvSource({
        "####/#DD#/#SS#, true",
        "####/#DD#/#..#/#SS#, false",
        "####/#DD#/#S##, false",
        "####/#DD#/#DI#/#SS#, false",
        "####/#DD#/#D-#/#SS#, true",
        "####/#DD#/#D##/#SS#, false"
    })
    void theMaidenMustTouchTheDoorAndHaveAClearWayOut(String board, boolean isWon) {
        Puzzle puzzle = Boards.level(board).puzzle();
        assertThat(puzzle.isWon(puzzle.start())).isEqualTo(isWon);
    }

    @Test
    void onlyTheMaidenEntersAGateAndNobodyStandsInTheDoor() {
        Puzzle puzzle = Boards.level("#####/#D-AS/#####").puzzle();
        assertThat(LegalMoves.from(puzzle, puzzle.start(), Metric.MOVES))
                .extracting(Successor::move)
                .containsExactly(new Move(0, List.of(Direction.RIGHT)));
    }

    @Test
    void aBoxOfTheGreatestSizeIsSolved() {
        String rows = "#D" + ".".repeat(63) + "#/" + ("#" + ".".repeat(64) + "#/").repeat(63);
        Level level = Boards.level("metric: steps/" + "#".repeat(66) + "/" + rows + "#".repeat(64) + "S#");
        assertThat(Boards.solution(level).length()).isEqualTo(126);
    }

    @Test
    void theFamilyIsNamedOnlyWhereTheLettersMeanIt() {
        assertThat(namesIn("familia"))
                .contains("Maiden", "Father", "Mother", "Brother 1", "Brother 6", "Brother-in-law");
        assertThat(namesIn("nivel_4")).contains("Maiden", "Piece C").doesNotContain("Brother-in-law");
    }

    @Test
    void anIdIsTheSameInEveryRun() {
        Puzzle puzzle = Boards.shipped("familia").puzzle();
        assertThat(puzzle.ids().idOf(puzzle.start())).isEqualTo("Q5ZM-RJB");
    }

    private static List<String> namesIn(String level) {
        Puzzle puzzle = Boards.shipped(level).puzzle();
        return IntStream.range(0, puzzle.start().pieces())
                .mapToObj(piece -> Boards.ENGLISH.get(puzzle.wording().describe(piece)))
                .toList();
    }
}

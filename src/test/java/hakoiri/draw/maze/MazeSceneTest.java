package hakoiri.draw.maze;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Maze;
import hakoiri.level.Level;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.PartialSearch;
import hakoiri.testing.Boards;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MazeSceneTest {
    private static MazeScene scene(Level level, Algorithm algorithm, boolean remembers, long steps) {
        Plan plan = Plan.of(level.problem(), algorithm, remembers);
        PartialSearch.Stop stop = new PartialSearch(plan, new SearchControl())
                .afterSteps(steps)
                .result()
                .orElseThrow();
        return new MazeTracker(Maze.of(level.puzzle()).orElseThrow())
                .sceneOf(
                        plan,
                        stop.tree(),
                        stop.snapshot(),
                        stop.snapshot().goalNode(),
                        stop.snapshot().expanding());
    }

    private static MazeScene ended(String name, Algorithm algorithm) {
        return scene(Boards.shipped(name), algorithm, true, Long.MAX_VALUE);
    }

    private static long count(MazeScene scene, CellLook... looks) {
        return scene.marks().values().stream()
                .filter(mark -> List.of(looks).contains(mark.look()))
                .count();
    }

    private static long taken(MazeScene scene) {
        return count(scene, CellLook.EXPANDED, CellLook.PATH, CellLook.SOLUTION);
    }

    @ParameterizedTest
    @CsvSource({
        "#####/#D..S/#####, true",
        "#####/#D..S/#####/#A###/#####, true",
        "#####/#DA.S/#####, false",
        "#####/#D..S/#A###/#####, false"
    })
    void aMazeIsALevelInWhichOnlyOnePieceCanEverMove(String grid, boolean isMaze) {
        assertThat(Maze.of(Boards.level(grid).puzzle()).isPresent()).isEqualTo(isMaze);
    }

    @ParameterizedTest
    @EnumSource(value = Algorithm.class, names = "QUICK", mode = EnumSource.Mode.EXCLUDE)
    void atEachStepTheCellsAgreeWithTheSearch(Algorithm algorithm) {
        for (boolean remembers : List.of(true, false)) {
            for (int steps = 1; steps <= 15; steps++) {
                MazeScene scene = scene(Boards.shipped("labirintos:2"), algorithm, remembers, steps);
                Cell last = scene.path().get(scene.path().size() - 1);
                assertThat(count(scene, CellLook.EXPANDING)).isOne();
                assertThat(scene.marks().get(last).look()).isEqualTo(CellLook.EXPANDING);
                assertThat(scene.path().stream()
                                .map(cell -> scene.marks().get(cell).g()))
                        .containsExactlyElementsOf(
                                IntStream.range(0, scene.path().size()).boxed().toList());
                scene.marks().forEach((cell, mark) -> {
                    assertThat(mark.h()).isEqualTo(algorithm.usesHeuristic() ? distance(cell, new Cell(3, 11)) : 0);
                    assertThat(mark.parent().map(parent -> distance(cell, parent)))
                            .isEqualTo(mark.g() == 0 ? Optional.empty() : Optional.of(1));
                });
            }
        }
    }

    private static int distance(Cell a, Cell b) {
        return Math.abs(a.row() - b.row()) + Math.abs(a.column() - b.column());
    }

    @Test
    void withoutAVisitedSetACellCountsItsNodes() {
        MazeScene scene = scene(Boards.shipped("labirintos:2"), Algorithm.BFS, false, 4);
        assertThat(scene.marks().get(new Cell(2, 1)).copies()).isEqualTo(2);
    }

    @Test
    void aLargePieceIsMarkedOnItsFirstCellAndAMoveIsFollowedStepByStep() {
        MazeScene scene = scene(Boards.level("######/#DD..S/#DD..S/######"), Algorithm.BFS, true, 9);
        assertThat(scene.solution()).containsExactly(new Cell(0, 0), new Cell(0, 1), new Cell(0, 2));
        assertThat(scene.marks().get(new Cell(0, 2)).g()).isOne();
    }

    @Test
    void inTheOpenFieldAStarGoesStraightAndBreadthFirstFloods() {
        MazeScene informed = ended("labirintos:1", Algorithm.ASTAR);
        assertThat(taken(informed)).isEqualTo(informed.solution().size());
        assertThat(taken(ended("labirintos:1", Algorithm.BFS))).isGreaterThan(5 * taken(informed));
    }

    @Test
    void greedySearchWalksStraightToTheBackOfTheTrap() {
        assertThat(scene(Boards.shipped("labirintos:2"), Algorithm.GREEDY, true, 8)
                        .path())
                .hasSize(8)
                .endsWith(new Cell(3, 7));
    }

    @Test
    void inTheLabyrinthTheHeuristicSavesAlmostNothing() {
        assertThat(10 * taken(ended("labirintos:3", Algorithm.ASTAR)))
                .isGreaterThan(9 * taken(ended("labirintos:3", Algorithm.BFS)));
    }
}

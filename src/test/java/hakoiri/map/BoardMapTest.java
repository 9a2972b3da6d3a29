package hakoiri.map;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.graph.BoardGraph;
import hakoiri.engine.graph.DistanceMap;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Domain;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import hakoiri.testing.Boards;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardMapTest {
    private static BoardMap mapOf(Level level, int capacity) {
        return new MapBuilder(level.problem(), capacity, new SearchControl())
                .build()
                .result()
                .orElseThrow();
    }

    private static BoardMap mapOf(Level level) {
        return mapOf(level, Integer.MAX_VALUE);
    }

    private static DistanceMap distancesOf(Level level) {
        Problem bySteps = new Problem(level.puzzle(), level.puzzle().start(), Metric.STEPS);
        return Boards.distances(Domain.of(bySteps).pack());
    }

    private static List<Float> pointsOf(BoardMap map) {
        return IntStream.range(0, map.size())
                .boxed()
                .flatMap(board -> Stream.of(map.x(board), map.y(board)))
                .toList();
    }

    private static double gap(BoardMap map, int board, int other) {
        return Math.hypot(map.x(board) - map.x(other), map.y(board) - map.y(other));
    }

    @Test
    void aLevelAlwaysGivesTheSameMap() {
        assertThat(pointsOf(mapOf(Boards.shipped("pennant"))))
                .isEqualTo(pointsOf(mapOf(Boards.shipped("pennant"))))
                .allMatch(Float::isFinite);
    }

    /** The lock starts on a forbidden number, which is the short way between its neighbours. */
    @ParameterizedTest
    @ValueSource(strings = {"pennant", "labirinto", "nivel_4", "1/0 0 0 1/0 0 0 0/1/0 0 0 1"})
    void theBoardsAndTheirDistancesAreThoseOfTheDistanceMap(String name) {
        Level level = name.contains("/") ? Boards.level(name) : Boards.shipped(name);
        BoardMap map = mapOf(level);
        DistanceMap expected = distancesOf(level);
        assertThat(map.size()).isEqualTo(expected.size());
        assertThat(map.measuresFromWin()).isTrue();
        for (int board = 0; board < map.size(); board++) {
            assertThat(map.distance(board))
                    .isEqualTo(expected.distance(expected.find(map.graph().board(board))));
        }
        MoveSequence way = map.stepsTo(map.graph().nearestWin());
        assertThat(way.steps()).hasSize(expected.distance(DistanceMap.START));
        assertThat(level.puzzle().isWon(way.after(way.length()))).isTrue();
        assertThat(map.boardsAlong(way.steps())).isEqualTo(map.shortestWay());
    }

    @Test
    void neighboursLieCloseAndDistantBoardsFarApart() {
        BoardMap map = mapOf(Boards.shipped("pennant"));
        BoardGraph graph = map.graph();
        for (int board = 0; board < map.size(); board++) {
            for (int link = graph.firstLink(board); link < graph.firstLink(board + 1); link++) {
                assertThat(gap(map, board, graph.neighbour(link))).isLessThan(5);
            }
        }
        int last = map.size() - 1;
        assertThat(gap(map, BoardGraph.START, last)).isGreaterThan(graph.pathTo(last).length / 2.0);
    }

    @Test
    void aLevelThatIsTooBigGivesWholeDepthsRoundItsStart() {
        Level level = Boards.shipped("pennant");
        BoardMap part = mapOf(level, 300);
        assertThat(part.graph().isWhole()).isFalse();
        assertThat(part.measuresFromWin()).isFalse();
        assertThat(part.size()).isBetween(300, 400);
        List<Integer> perDepth = distancesOf(level).boardsPerDepth();
        for (int depth = 0; depth <= part.greatestDistance(); depth++) {
            int wanted = depth;
            assertThat(IntStream.range(0, part.size()).filter(board -> part.distance(board) == wanted))
                    .hasSize(perDepth.get(depth));
        }
        assertThat(part.boardsAlong(Boards.solution(level).steps()))
                .startsWith(BoardGraph.START)
                .endsWith(BoardGraph.ABSENT);
    }

    @Test
    void aCancelledMapEndsAsCancelled() {
        SearchControl control = new SearchControl();
        control.cancel();
        assertThat(new MapBuilder(Boards.level(Boards.ENDLESS).problem(), control).build())
                .isInstanceOf(Outcome.Cancelled.class);
    }

    @Test
    void aSearchFromAnotherBoardAndInMovesIsFoundOnTheMap() {
        Level level = Boards.shipped("pennant");
        BoardMap map = mapOf(level);
        Problem problem = new Problem(level.puzzle(), Boards.solution(level).after(5), Metric.MOVES);
        SearchTracker tracker = new SearchTracker(map);
        for (int enough : new int[] {200, 20}) {
            SearchTree<PackedBoard> tree = BoardTree.explore(problem, 99, enough, new SearchControl())
                    .result()
                    .orElseThrow()
                    .nodes();
            SearchMarks marks = tracker.marksOf(tree);
            assertThat(marks.frontier().cardinality()).isPositive();
            assertThat(marks.frontier().cardinality() + marks.expanded().cardinality())
                    .isEqualTo(tree.size());
            for (int node = 0; node < tree.size(); node++) {
                assertThat(marks.frontier().get(map.find(tree.state(node))))
                        .isEqualTo(tree.status(node) == SearchTree.NodeStatus.WAITING);
            }
        }
    }
}

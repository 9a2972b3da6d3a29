package hakoiri.solve.tree;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Analysis;
import hakoiri.solve.Distances;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.SlowSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TreePropertiesTest {
    @Property(seed = "6", tries = 150)
    void eachBoardStandsOnceAtItsTrueDepthUnderALegalMove(@ForAll long seed, @ForAll Metric metric) {
        String text = RandomBoard.any(seed);
        Puzzle puzzle = Boards.level(text).puzzle();
        BoardTree tree = BoardTree.explore(
                        new Problem(puzzle, puzzle.start(), metric),
                        Integer.MAX_VALUE,
                        Integer.MAX_VALUE,
                        new SearchControl())
                .result()
                .orElseThrow();
        List<BoardTree.Item> nodes = new ArrayList<>(List.of(tree.root()));
        for (int i = 0; i < nodes.size(); i++) {
            BoardTree.Item parent = nodes.get(i);
            // The text tree walks the new children, and the window asks for nodes by number and for their repeats.
            List<BoardTree.Item> children =
                    new ArrayList<>(tree.newChildren(parent).toList());
            assertThat(children)
                    .allSatisfy(child -> assertThat(tree.item(child.number())).isEqualTo(child));
            for (int index = 0; index < tree.nodes().repeatCount(parent.number()); index++) {
                children.add(tree.repeat(parent.number(), index));
            }
            assertThat(children).hasSize(tree.movesTried(parent.number()));
            for (BoardTree.Item child : children) {
                assertThat(puzzle.play(parent.position(), child.move().steps())).contains(child.position());
                assertThat(Move.group(child.move().steps(), metric)).hasSize(1);
                assertThat(tree.nodes().depth(child.number())).isLessThanOrEqualTo(child.depth());
                if (!child.isRepeat()) {
                    nodes.add(child);
                }
            }
        }
        assertThat(nodes.stream().map(tree::idOf).distinct().count()).isEqualTo(nodes.size());
        Map<Integer, Integer> perDepth =
                nodes.stream().collect(Collectors.toMap(BoardTree.Item::depth, node -> 1, Integer::sum, TreeMap::new));
        assertThat(List.copyOf(perDepth.values()))
                .isEqualTo(new SlowSolver(text, metric).boardsPerDepth())
                .isEqualTo(tree.nodes().nodesPerDepth());
    }

    @Property(seed = "7", tries = 200)
    void hintsFromAnyBoardWinInExactlyTheMovesShown(@ForAll long seed, @ForAll Metric metric) {
        Puzzle puzzle = Boards.level(RandomBoard.any(seed)).puzzle();
        Distances distances = Distances.of(
                        new Problem(puzzle, puzzle.start(), metric), Integer.MAX_VALUE, new SearchControl())
                .result()
                .orElseThrow();
        Position position = Boards.wander(puzzle, new Random(seed));
        int shown = distances.from(position).orElse(-1);
        assertThat(shown)
                .isEqualTo(Boards.solve(new Problem(puzzle, position, metric), Algorithm.IDDFS)
                        .found()
                        .map(MoveSequence::length)
                        .orElse(-1));
        Counts counts = Counts.NONE;
        for (int left = shown; left > 0; left--) {
            assertThat(puzzle.isWon(position)).isFalse();
            List<Step> hint =
                    distances.bestMove(position, counts.last()).orElseThrow().steps();
            position = puzzle.play(position, hint).orElseThrow();
            counts = counts.plus(hint);
        }
        assertThat(puzzle.isWon(position)).isEqualTo(shown >= 0);
        assertThat(counts.in(metric)).isEqualTo(Math.max(0, shown));
    }

    @Property(seed = "8", tries = 100)
    void theAnalysisCountsWhatTheSlowSolverCounts(@ForAll long seed) {
        String text = RandomBoard.any(seed);
        Problem problem = Boards.level(text).problem();
        Analysis analysis = Analysis.of(problem, new SearchControl()).result().orElseThrow();
        SlowSolver slow = new SlowSolver(text, Metric.MOVES);
        assertThat(analysis.boardsPerDepth()).isEqualTo(slow.boardsPerDepth());
        assertThat((long) analysis.winning()).isEqualTo(slow.winning());
        analysis.hardest()
                .ifPresent(hardest -> assertThat(Boards.solve(
                                        new Problem(problem.puzzle(), hardest.position(), Metric.MOVES), Algorithm.BFS)
                                .found()
                                .map(MoveSequence::length))
                        .contains(hardest.distance()));
    }
}

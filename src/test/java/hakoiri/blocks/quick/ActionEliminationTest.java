package hakoiri.blocks.quick;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.Expander;
import hakoiri.engine.Successors;
import hakoiri.engine.quick.Effort;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ActionEliminationTest {
    @Property(seed = "1", tries = 600, maxDiscardRatio = 20)
    void aRandomWalkThatWinsStillWinsAndOnlyAtItsEnd(@ForAll long seed, @ForAll Metric metric) {
        String text = "metric: " + metric.id() + "\n" + RandomBoard.any(seed);
        Problem problem = Boards.level(text).problem();
        PackedPuzzle packed = Domain.of(problem).pack();
        List<long[]> walk = randomWalk(packed, new Random(seed));
        Assume.that(walk.size() > 1 && packed.newExpander().isGoal(walk.get(walk.size() - 1), 0));
        MoveSequence line = shorten(problem, packed, walk);
        assertThat(line.length()).as(text).isLessThan(walk.size());
        assertThat(IntStream.rangeClosed(0, line.length())
                        .filter(moves -> problem.puzzle().isWon(line.after(moves))))
                .as(text)
                .containsExactly(line.length());
    }

    /** No board comes twice, so cutting out loops would gain nothing. */
    @Test
    void stepsOfABystanderGoAndTheMaidensStepsBecomeOneMove() {
        Problem problem = Boards.level("######\n#DD.I#\n#DD..#\n#....#\n#....#\n#....#\n#SS###\n")
                .problem();
        PackedPuzzle packed = Domain.of(problem).pack();
        Position position = problem.from();
        List<long[]> path = new ArrayList<>(List.of(packed.start()));
        for (int turn = 0; !problem.puzzle().isWon(position); turn++) {
            position = problem.puzzle()
                    .step(position, new Step(turn % 2, Direction.DOWN))
                    .orElseThrow();
            path.add(packed.pack(position));
        }
        assertThat(path).hasSizeGreaterThan(5);
        assertThat(shorten(problem, packed, path).length()).isEqualTo(1);
    }

    private static MoveSequence shorten(Problem problem, PackedPuzzle packed, List<long[]> path) {
        Effort effort = new Effort(new SearchControl());
        return PackedMoves.follow(
                problem, packed, Domain.of(problem).features(packed).withoutNeedlessActions(path, effort));
    }

    private static List<long[]> randomWalk(PackedPuzzle packed, Random random) {
        Expander expander = packed.newExpander();
        Successors successors = new Successors(packed.width());
        List<long[]> walk = new ArrayList<>(List.of(packed.start()));
        for (long[] board = packed.start(); walk.size() < 300 && !expander.isGoal(board, 0); walk.add(board)) {
            successors.clear();
            expander.expand(board, 0, Expander.NO_MARKS, 0, successors);
            if (successors.size() == 0) {
                break;
            }
            int at = successors.offset(random.nextInt(successors.size()));
            board = Arrays.copyOfRange(successors.words(), at, at + packed.width());
        }
        return walk;
    }
}

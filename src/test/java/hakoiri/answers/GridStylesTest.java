package hakoiri.answers;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.level.Level;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.solve.Algorithm;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridStylesTest {
    @Property(seed = "2101", tries = 1200, maxDiscardRatio = 20)
    @Slow
    void aRightGameWinsInAnyStyleAndASpoiledOneNever(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = Boards.level(RandomBoard.any(seed));
        // One or two pieces among blanks can be seen in almost any text, in more than one place.
        Assume.that(level.puzzle().start().pieces() > 2 && Boards.isSmall(level.problem()));
        Optional<MoveSequence> solution =
                Boards.solve(level.problem(), Algorithm.BFS).found().filter(line -> line.length() > 0);
        Assume.that(solution.isPresent());
        BlocksPuzzle puzzle = (BlocksPuzzle) level.puzzle();
        GridPrinter printer = new GridPrinter(puzzle, random);
        List<List<String>> grids = gridsOf(puzzle, solution.get(), printer, random);
        Checker checker = Answers.checkerOf(level);

        String right = printer.print(grids);
        AnswerVerdict verdict = Answers.check(checker, right);
        assertThat(verdict.status())
                .as(Boards.picture(level) + right + Answers.remarksOf(verdict))
                .isEqualTo(AnswerVerdict.Status.WINS);
        assertThat(verdict.length()).as(right).isEqualTo(solution.get().length());

        int spoiled = 1 + random.nextInt(grids.size() - 1);
        grids.set(spoiled, printer.spoil(grids.get(spoiled), random));
        String wrong = printer.print(grids);
        assertThat(Answers.check(checker, wrong).status())
                .as(Boards.picture(level) + wrong)
                .isNotEqualTo(AnswerVerdict.Status.WINS);
    }

    /** Half of the games go on with the walk out. */
    private static List<List<String>> gridsOf(
            BlocksPuzzle puzzle, MoveSequence game, GridPrinter printer, Random random) {
        List<List<String>> grids = new ArrayList<>();
        Cell walked = new Cell(0, 0);
        for (int moves = 0; moves <= game.length(); moves++) {
            grids.add(printer.cellsOf(game.after(moves), walked));
        }
        Position won = game.after(game.length());
        Optional<Direction> exit = puzzle.hasGoal() ? Optional.empty() : puzzle.exit(won);
        for (int steps = random.nextBoolean() ? 0 : 1 + random.nextInt(3); steps > 0 && exit.isPresent(); steps--) {
            walked = walked.next(exit.get());
            grids.add(printer.cellsOf(won, walked));
        }
        return grids;
    }

    /** A slash stands for the end of a line. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Start/123/406/758/Goal/123/456/780/Steps/123/456/708//123/456/780 | WINS",
                "Input:/1,2,3,4,0,6,7,5,8/Solution/[1 2 3]/[4 5 6]/[7 _ 8]//[1 2 3]/[4 5 6]/[7 8 _] | WINS",
                "123/406/758//103/426/758//123/046/758//The path://123/406/758//123/456/708//123/456/780 | WINS",
                "123/406/758//103/426/758//123/046/758//123/456/708//123/456/780 | UNREADABLE",
                "Step 0: (1, 2, 3, 4, 0, 6, 7, 5, 8)/Step 1: (1, 2, 3, 4, 5, 6, 7, 0, 8) | UNFINISHED",
                "01 02 03/04 09 06/07 05 08//01 02 03/04 05 06/07 09 08//01 02 03/04 05 06/07 08 09 | WINS",
                "[[1. 2. 3.]/[4. 0. 6.]/[7. 5. 8.]]/[[1. 2. 3.]/[4. 5. 6.]/[7. 0. 8.]]/[[1. 2. 3.]/[4. 5. 6.]/[7. 8. 0.]] | WINS",
                "123/406/758//123/456/780 | UNREADABLE",
                "123/456/780//123/456/708//123/406/758 | UNREADABLE",
                "123/406/758/5 up/123/456/?08/8 left/123/456/780 | UNREADABLE",
                "213/406/758//213/456/708//213/456/780 | UNREADABLE"
            })
    void whatStandsAroundTheGameIsNotBlamedOnIt(String answer, AnswerVerdict.Status status) {
        AnswerVerdict verdict = Answers.check(Answers.checkerOf("123/406/758"), answer.replace('/', '\n'));
        assertThat(verdict.status()).as(Answers.remarksOf(verdict)).isEqualTo(status);
    }
}

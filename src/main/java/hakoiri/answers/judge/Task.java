package hakoiri.answers.judge;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import java.util.Map;

/**
 * What an answer is to solve.
 *
 * @param otherGoals the same tiles with each other goal that a course may mean, by the goal's name, if the level gave none
 * @param control can cancel the work
 */
public record Task(Problem problem, Map<String, Problem> otherGoals, SearchControl control) {
    public Puzzle puzzle() {
        return problem.puzzle();
    }

    /** Whether the maiden could walk out in this direction. A corner may have a door on both sides. */
    public static boolean isWayOut(Puzzle puzzle, Position board, Direction direction) {
        return puzzle instanceof BlocksPuzzle blocks && !blocks.hasGoal() && blocks.canLeave(board, direction);
    }
}

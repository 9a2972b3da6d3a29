package hakoiri.answers.judge;

import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What an answer is to solve.
 *
 * @param otherGoals the same tiles with each other goal that a course may mean, by the goal's name, if the level gave none
 * @param reach how far a piece may go between two grids or cells without the way being shown
 * @param control can cancel the work
 */
public record Task(Problem problem, Map<String, Problem> otherGoals, Metric reach, SearchControl control) {
    public static Task of(Entry.Reading level, Metric metric, SearchControl control) {
        Map<String, Problem> otherGoals = new LinkedHashMap<>();
        level.otherGoals().forEach((goal, other) -> otherGoals.put(goal.id(), problemOf(other, metric)));
        return new Task(problemOf(level.level(), metric), otherGoals, reachOf(level.level()), control);
    }

    private static Problem problemOf(Level level, Metric metric) {
        return new Problem(level.puzzle(), level.puzzle().start(), metric);
    }

    /** Finding the way is the whole puzzle in a box with one piece, so there nothing is filled in. */
    private static Metric reachOf(Level level) {
        if (level.puzzle().start().pieces() == 1 || !level.puzzle().metrics().contains(Metric.SLIDES)) {
            return Metric.STEPS;
        }
        return level.metric() == Metric.MOVES ? Metric.MOVES : Metric.SLIDES;
    }

    /** The problem, and then the same with each other goal. */
    public Stream<Problem> aims() {
        return Stream.concat(Stream.of(problem), otherGoals.values().stream());
    }

    public Puzzle puzzle() {
        return problem.puzzle();
    }

    /** Whether the maiden could win by walking out in this direction. */
    public static boolean isWayOut(Puzzle puzzle, Position board, Direction direction) {
        return puzzle.isWonByLeaving() && puzzle.canLeave(board, direction);
    }
}

package hakoiri.answers;

import hakoiri.answers.grids.GridStyle;
import hakoiri.answers.grids.PrintedGrid;
import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Task;
import hakoiri.answers.moves.Convention;
import hakoiri.answers.moves.Interpretation;
import hakoiri.answers.moves.WrittenMove;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Groups a file's grids into runs, each from a picture of the start. */
final class GridRuns {
    /** A grid, as the move that leads to it. */
    private record GridMove(GridStyle style, PrintedGrid grid) implements WrittenMove {
        @Override
        public Set<Convention.Question> questions() {
            return style.mayRenumber() ? Set.of(Convention.Question.BRICKS) : Set.of();
        }

        @Override
        public List<Claim> meaning(Interpretation reading) {
            return List.of(style.claimOf(reading.task(), grid, reading.holds(Convention.BRICKS_RENUMBERED)));
        }
    }

    /** What a grid is to the game. */
    enum Role {
        START,
        /** It repeats the last grid or the input: the start in another style, or the goal before any move. */
        ECHO,
        MOVE
    }

    final Runs runs;
    final GridStyle style;

    private final Task task;
    private final Set<Integer> linesOfOtherStarts;

    private boolean hasStart;
    private boolean hasMoved;
    private @Nullable PrintedGrid last;
    private int lastSpacing;

    /** A picture of the goal right under the start. Only the next grid tells whether it is the first move. */
    private @Nullable PrintedGrid goal;

    /** @param linesOfOtherStarts the first rows of the pictures of the start in other styles */
    GridRuns(Task task, IntUnaryOperator groups, GridStyle style, Set<Integer> linesOfOtherStarts) {
        this.task = task;
        this.style = style;
        this.linesOfOtherStarts = linesOfOtherStarts;
        runs = new Runs(task, groups);
    }

    /** Takes the next grid, which is captioned if a move stands between it and the last one. */
    Role add(PrintedGrid grid, boolean isCaptioned) {
        Role role = roleOf(grid, isCaptioned);
        if (role == Role.START) {
            start(grid);
        } else if (role == Role.MOVE) {
            settleGoal(true);
            if (beginsAnotherLevel(grid)) {
                endRun();
            }
            play(grid);
        } else if (!hasMoved && goal == null && style.showsGoal(task, grid)) {
            goal = grid;
        } else if (!hasMoved && !hasStart && !grid.isBoard()) {
            // This may also be a start with a wrong cell, so it is forgotten only if a right one follows.
            runs.play(grid.line(), WrittenMove.unreadable(style.faultOf(grid)));
        }
        lastSpacing = last == null ? 0 : grid.line() - last.lastLine();
        last = grid;
        return role;
    }

    private Role roleOf(PrintedGrid grid, boolean isCaptioned) {
        if (style.showsStart(grid)) {
            return Role.START;
        }
        boolean isRepeat =
                last != null && grid.isBoard() && last.isBoard() && grid.cells().equals(last.cells());
        boolean isInput = !hasMoved
                && goal == null
                && ((!isCaptioned && style.showsGoal(task, grid))
                        || (!grid.isBoard()
                                && grid.rows().stream().anyMatch(row -> linesOfOtherStarts.contains(row.number()))));
        return isRepeat || isInput ? Role.ECHO : Role.MOVE;
    }

    private void start(PrintedGrid grid) {
        if (hasMoved) {
            endRun();
            runs.begin(grid.line());
            runs.play(grid.line(), new GridMove(style, grid));
        } else if (!hasStart) {
            runs.discard();
            runs.begin(grid.line());
        }
        goal = null;
        hasStart = true;
    }

    /**
     * A file may print the goal right after the start. That grid counts as the first move only if one move leads to it, or if
     * the level is won by a door, so that it has no goal to print, and more grids follow.
     */
    private void settleGoal(boolean isFollowed) {
        PrintedGrid held = goal;
        goal = null;
        boolean hasDoor = task.puzzle().isWonByLeaving();
        if (held != null
                && ((hasDoor && isFollowed)
                        || (held.isBoard()
                                && !style.claimOf(task, held, false)
                                        .waysFrom(task.problem().from())
                                        .isEmpty()))) {
            play(held);
        }
    }

    /** A file may go on to another level. That shows as a grid after the goal, under a heading that the game's grids lacked. */
    private boolean beginsAnotherLevel(PrintedGrid grid) {
        return hasMoved && last != null && grid.line() - last.lastLine() > lastSpacing && style.showsGoal(task, last);
    }

    private void play(PrintedGrid grid) {
        runs.begin(grid.line());
        if (!hasStart && !hasMoved) {
            runs.doubt(grid.line(), Phrase.of("answer.noStart"));
        } else if (!hasMoved && task.puzzle().isWon(task.problem().from())) {
            runs.doubt(grid.line(), Phrase.of("answer.leavesGoal"));
        }
        runs.play(
                grid.line(), grid.isBoard() ? new GridMove(style, grid) : WrittenMove.unreadable(style.faultOf(grid)));
        hasMoved = true;
    }

    /** Grids that neither begin at the start nor win belong to another level. A lone one may be this game's, and so counts. */
    private void endRun() {
        boolean isFromStart = hasStart;
        boolean hasMoves = hasMoved;
        runs.end((verdict, grids) -> verdict.wins() || (hasMoves && (isFromStart || grids == 1)));
        hasStart = false;
        hasMoved = false;
    }

    void finish() {
        settleGoal(false);
        endRun();
    }
}

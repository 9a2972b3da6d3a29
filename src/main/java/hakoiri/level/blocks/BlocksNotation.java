package hakoiri.level.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.notation.Headers;
import hakoiri.level.notation.Notation;
import hakoiri.puzzle.Position;
import hakoiri.text.InputError;
import java.util.List;
import java.util.Optional;

/** The clean notation of sliding blocks: a grid with its whole outer wall, and perhaps a second grid for the goal. */
public final class BlocksNotation implements Notation<BlocksPuzzle> {
    static final String GOAL_LINE = "goal:";

    @Override
    public Class<BlocksPuzzle> type() {
        return BlocksPuzzle.class;
    }

    @Override
    public boolean recognises(String firstLine) {
        return firstLine.stripLeading().startsWith(GridCell.WALL);
    }

    @Override
    public List<String> headerKeys() {
        return List.of("maiden", "singles", "gates", "lengthwise", "goal-by");
    }

    @Override
    public BlocksPuzzle read(Headers headers, List<InputError.Place> body) throws InputError {
        int goalLine = body.stream().map(InputError.Place::excerpt).toList().indexOf(GOAL_LINE);
        boolean hasGoal = goalLine >= 0;
        BoardGrid board = CleanGrid.read(hasGoal ? body.subList(0, goalLine) : body);
        BlocksBuilder builder = new BlocksBuilder(board, headers, hasGoal);
        builder.requirePlayable();
        Optional<BoardGrid> goal =
                hasGoal ? Optional.of(readGoal(body.subList(goalLine, body.size()), board)) : Optional.empty();
        Optional<BlocksBuilder.Region> maiden = builder.namedMaiden();
        if (maiden.isEmpty() && !hasGoal) {
            throw board.start().error("input.noMaiden");
        }
        return builder.build(maiden, goal);
    }

    /** Reads the line {@code goal:} and the grid under it. */
    private static BoardGrid readGoal(List<InputError.Place> lines, BoardGrid board) throws InputError {
        if (lines.size() == 1) {
            throw lines.get(0).error("input.goalEmpty");
        }
        BoardGrid goal = CleanGrid.read(lines.subList(1, lines.size()));
        if (goal.rows() != board.rows() || goal.columns() != board.columns()) {
            throw goal.start().error("input.goalSize", goal.rows(), goal.columns(), board.rows(), board.columns());
        }
        return goal;
    }

    @Override
    public List<String> headers(BlocksPuzzle puzzle, Position position) {
        return new BlocksWriter(puzzle, position).headers();
    }

    @Override
    public String body(BlocksPuzzle puzzle, Position position) {
        return new BlocksWriter(puzzle, position).grids();
    }

    @Override
    public String grid(BlocksPuzzle puzzle, Position position) {
        return new BlocksWriter(puzzle, position).board();
    }
}

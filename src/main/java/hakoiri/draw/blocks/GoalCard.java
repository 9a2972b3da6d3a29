package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Goal;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import java.awt.Font;
import java.awt.Graphics2D;

/** A small picture of the goal beside the box, for a goal that marks on the board could not show clearly. */
final class GoalCard {
    private static final int CELL = Outline.CELL;
    private static final double SCALE = 0.36;
    private static final int GAP = 30;

    private final BlocksPuzzle puzzle;
    private final BoxPainter box;
    private final PiecePainter pieces;
    private final boolean isShown;

    GoalCard(BlocksPuzzle puzzle, BoxPainter box, PiecePainter pieces) {
        this.puzzle = puzzle;
        this.box = box;
        this.pieces = pieces;
        isShown = puzzle.isTiles()
                ? !isInUsualOrder(puzzle)
                : puzzle.goalsByShape() && puzzle.goals().size() > BlocksOverlay.MAX_GOAL_OUTLINES;
    }

    /** Whether the tiles must end as 1, 2, 3 and so on in reading order, which needs no showing. */
    private static boolean isInUsualOrder(BlocksPuzzle puzzle) {
        return puzzle.goals().stream()
                        .allMatch(goal -> puzzle.wording()
                                .nameOf(goal.piece())
                                .equals(Integer.toString(puzzle.box().indexOf(goal.anchor()) + 1)))
                && puzzle.goals().stream()
                        .allMatch(goal -> puzzle.box().indexOf(goal.anchor())
                                < puzzle.goals().size());
    }

    /** How much wider the card makes the picture. */
    int width() {
        return isShown ? GAP + (int) (SCALE * (puzzle.box().columns() * CELL + 2 * BoxPainter.WALL)) : 0;
    }

    void paint(Graphics2D board, PaintStyle style) {
        if (!isShown) {
            return;
        }
        Graphics2D g = (Graphics2D) board.create();
        g.translate(puzzle.box().columns() * CELL + BoxPainter.WALL + GAP, 0);
        g.setColor(style.textColor());
        int width = width() - GAP;
        Painting.centre(g, style.text().get("board.goal"), style.font(Font.BOLD, 18), width / 2.0, -20, width);
        g.scale(SCALE, SCALE);
        g.translate(BoxPainter.WALL, BoxPainter.WALL);
        box.paintThumbnail(g);
        for (Goal goal : puzzle.goals()) {
            pieces.paintThumbnail(g, goal.piece(), goal.anchor(), null);
        }
        g.dispose();
    }
}

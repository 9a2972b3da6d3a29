package hakoiri.ui.board;

import hakoiri.draw.PaintStyle;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** One kind of puzzle on the screen: how it looks, and what the arrows and the mouse do to it. */
public interface PuzzleView {
    void paint(Graphics2D g, Dimension area, PaintStyle style);

    /** Where a piece's first cell is on the screen. */
    Rectangle2D boundsOf(Dimension area, Position position, int piece);

    /** An arrow key was pressed, or is being held and has repeated. */
    void arrow(Direction direction, boolean isRepeat);

    void arrowWithShift(Direction direction);

    void press(Dimension area, Point point);

    default void drag(Dimension area, Point point) {}

    default void release() {}

    default void scroll(Dimension area, Point point, int clicks) {}

    /** Called after the game has made these steps. Returns the ones that should be animated. */
    default List<AnimatedStep> moved(List<AnimatedStep> steps) {
        return steps;
    }

    /** Called when the rules did not allow a step. */
    default void refused(Step step) {}
}

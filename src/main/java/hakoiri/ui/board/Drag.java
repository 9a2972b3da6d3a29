package hakoiri.ui.board;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.awt.geom.Point2D;
import java.util.List;

/** What the mouse holds on a board. The game changes only when it is dropped. Points are in columns and rows. */
interface Drag {
    void follow(Point2D pointer);

    /** The board to draw. */
    Position position();

    /** How far a piece is drawn from its place on that board. */
    Point2D offset(int piece);

    /** The steps that dropping it now would make. */
    List<Step> steps();

    /** Whether those steps have yet to be shown, because the pointer has not moved anything. */
    default boolean isClick() {
        return false;
    }
}

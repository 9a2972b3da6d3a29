package hakoiri.ui.board;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Step;
import hakoiri.text.Text;
import hakoiri.ui.model.AnimatedStep;
import hakoiri.ui.model.BoardModel;
import hakoiri.wheels.Lock;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.List;

/** One kind of puzzle on the screen: how it looks, and what the arrows and the mouse do to it. */
interface PuzzleView {
    void paint(Graphics2D g, Dimension area);

    void arrow(Direction direction, boolean withShift);

    void press(Dimension area, Point point);

    default void drag(Dimension area, Point point) {}

    default void release() {}

    default void scroll(Dimension area, Point point, int clicks) {}

    /** The game has moved, by these hops. Returns those that are still to be shown. */
    default List<AnimatedStep> moved(List<AnimatedStep> hops) {
        return hops;
    }

    default void refused(Step step) {}

    static PuzzleView of(BoardModel session, Animator animator, Text text) {
        return session.puzzle() instanceof Lock lock
                ? new LockView(lock, session, animator, text)
                : new BlocksView((BlocksPuzzle) session.puzzle(), session, animator);
    }
}

package hakoiri.ui.board;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Step;
import hakoiri.text.Text;
import hakoiri.ui.session.Hop;
import hakoiri.ui.session.Session;
import hakoiri.wheels.Lock;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.List;

/** One kind of puzzle on the screen: how it looks, and what the arrows and the mouse do to it. */
interface Stage {
    void paint(Graphics2D g, Dimension area);

    void arrow(Direction direction, boolean withShift);

    void press(Dimension area, Point point);

    default void drag(Dimension area, Point point) {}

    default void release() {}

    default void scroll(Dimension area, Point point, int clicks) {}

    /** The game has moved, by these hops. Returns those that are still to be shown. */
    default List<Hop> moved(List<Hop> hops) {
        return hops;
    }

    default void refused(Step step) {}

    static Stage of(Session session, Animator animator, Text text) {
        return session.puzzle() instanceof Lock lock
                ? new LockStage(lock, session, animator, text)
                : new BlocksStage((BlocksPuzzle) session.puzzle(), session, animator);
    }
}
